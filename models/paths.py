"""Where training finds its data and keeps its work."""

import os
from pathlib import Path

MODELS = Path(__file__).parent
DATA = Path(os.environ.get("CHESSLENS_DATA", MODELS.parent.parent / "shared" / "data"))
CACHE = Path(os.environ.get("CHESSLENS_CACHE", Path.home() / ".cache" / "chesslens"))
RENDERS = CACHE / "renders"
BOOK_FONTS = Path(folder) if (folder := os.environ.get("CHESSLENS_BOOK_FONTS")) else None
