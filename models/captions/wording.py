"""What is printed round a book's diagrams: numbers, names, stipulations, moves and prose."""

from chesslens_views import TYPE_SIGNS

from models.render.dice import Dice

# White's name and Black's, the headings of a diagram, and the ways to say who moves. The star stands for the name.
LANGUAGES = {
    "White|Black": (
        "Diagram|Problem|Exercise|Position|No.|Puzzle|Problem no.|Study|Test|Fig.|Example|Game|#",
        "* to move|* to play|* to play and win|* to move and draw|* to mate in two|* mates in 3|* moves|* plays|"
        "*'s move|*'s turn|* to win|* to draw|* on move|* is to move|* moves first|* to mate in four moves",
    ),
    "Weiß|Schwarz": ("Aufgabe|Diagramm|Nr.|Stellung|Übung", "* am Zug|* am Zuge|* zieht und gewinnt|* setzt matt"),
    "Blancs|Noirs": ("Exercice|Diagramme|Problème", "Trait aux *|Les * jouent et gagnent|Aux * de jouer|Les * jouent"),
    "blancas|negras": ("Diagrama|Ejercicio|Posición", "Juegan *|Juegan las *|Las * juegan y ganan|Mueven las *"),
    "Bianco|Nero": ("Diagramma|Esercizio|N.", "Muove il *|Il * muove e vince|Mossa al *|Tratto al *|Tocca al *"),
    "brancas|pretas": ("Diagrama|Exercício|Posição", "Jogam as *|As * jogam e ganham|* jogam"),
    "Wit|Zwart": ("Opgave|Diagram", "* aan zet|* speelt en wint|* begint"),
    "Vit|Svart": ("Uppgift|Övning", "* drar och vinner|* vid draget"),
    "Hvit|Svart": ("Oppgave|Øvelse", "* i trekket"),
    "Hvid|Sort": ("Opgave", "* trækker og vinder"),
    "Białe|Czarne": ("Zadanie|Diagram|Nr", "* zaczynają i wygrywają|* na posunięciu"),
    "białych|czarnych": ("Zadanie|Pozycja", "Ruch *"),
    "Bílý|Černý": ("Úloha|Diagram č.", "* na tahu"),
    "Biely|Čierny": ("Úloha", "* na ťahu"),
    "Beli|Crni": ("Dijagram|Zadatak", "* na potezu"),
    "Világos|Sötét": ("Feladat|Ábra", "* lép|* indul és nyer"),
    "Beyaz|Siyah": ("Diyagram|Soru", "* oynar ve kazanır"),
    "белых|черных": ("Диаграмма|Задача|№|Позиция", "Ход *"),
    "белых|чёрных": ("Диаграмма|Упражнение|№", "Ход *"),
    "Белые|Черные": ("Этюд|№", "* начинают и выигрывают"),
    "білих|чорних": ("Діаграма|Завдання|№", "Хід *"),
    "Білі|Чорні": ("Позиція", "* починають і виграють"),
}
COMMON_LANGUAGES = {"White|Black": 16, "Weiß|Schwarz": 3, "blancas|negras": 3, "Blancs|Noirs": 2, "белых|черных": 2}
PICTURE = "*"
MARKS = "△▲○●"
_ACCENTED = [sign for sign in TYPE_SIGNS if "ß" <= sign.lower() < "а"]


def _word(dice: Dice, cyrillic: bool) -> str:
    vowels, consonants = (
        ("ааееиииоооуыяюэьіёєї", "бввгдджзйккллммнннпррссттфхцчшщъ")
        if cyrillic
        else ("aaaeeeeiiiooouuy", "bccddffgghhhjkklllmmnnnppqrrrssstttvwwxz")
    )
    signs, is_vowel = [], dice.chance(0.3)
    for _ in range(dice.randint(2, 9)):
        signs.append(dice.choice(vowels if is_vowel else consonants))
        is_vowel ^= dice.chance(0.72)
    if not cyrillic and dice.chance(0.22):
        signs[dice.randrange(len(signs))] = dice.choice(_ACCENTED).lower()
    return "".join(signs)


def number(dice: Dice) -> str:
    value = str(dice.randint(1, dice.choice([9, 99, 99, 999, 999, 5000])))
    return dice.weighted({"{}": 14, "{}.": 3, "({})": 1.5, "{})": 1, "{}-{}": 1, "{}.{}": 1, "{}a": 0.5}).format(
        value, dice.randint(1, 30)
    )


def _move(dice: Dice) -> str:
    count = dice.choice(["", "{}.", "{}. ", "{} ", "{}..."]).format(dice.randint(1, 60))
    piece = dice.choice(["", PICTURE, *"KQRBNDTLS"]) + dice.choice(["", "", "x"])
    return f"{count}{piece}{dice.choice('abcdefgh')}{dice.randint(1, 8)}{dice.choice(['', '', '', *'+!?#=,'])}"


def prose(dice: Dice, count: int, cyrillic: bool = False) -> str:
    words = []
    for _ in range(count):
        word = _word(dice, cyrillic) + dice.weighted({"": 30, ",": 3, ".": 3, dice.choice(":;!?'/)"): 1.5})
        word = dice.weighted({word: 10, word.capitalize(): 4, _move(dice): 3, dice.choice(["-", "&", "("]): 0.4})
        words.append(word)
    return " ".join(words)


def _language(dice: Dice) -> str:
    return dice.weighted({names: COMMON_LANGUAGES.get(names, 1) for names in LANGUAGES})


def stipulation(dice: Dice, language: str, white: bool) -> str:
    name = language.split("|")[not white]
    phrase = dice.choice(LANGUAGES[language][1].split("|")).replace("*", name)
    return phrase[0].upper() + phrase[1:] + dice.weighted({"": 6, ".": 2, "!": 0.2})


def heading(dice: Dice, language: str, figures: str) -> str:
    return f"{dice.choice(LANGUAGES[language][0].split('|'))} {figures}"


def caption(dice: Dice, white: bool, figures: str) -> tuple[str, str]:
    """A heading with the number, and who moves, in one language."""
    language = _language(dice)
    return heading(dice, language, figures) if dice.chance(0.6) else figures, stipulation(dice, language, white)


def any_line(dice: Dice) -> str:
    language = _language(dice)
    cyrillic = language[0] > "Ѐ"
    first, second = (_word(dice, cyrillic).capitalize() for _ in range(2))
    said = stipulation(dice, language, dice.chance(0.5))
    line = dice.weighted(
        {
            said: 20,
            heading(dice, language, number(dice)): 12,
            number(dice): 12,
            f"{number(dice)}{dice.choice(['', ':', ' -'])} {dice.choice([said, first])}": 5,
            f"{first} - {second}, {dice.randint(1800, 2030)}": 6,
            f"{first[0]}. {second}": 3,
            prose(dice, dice.randint(1, 5), cyrillic): 34,
            f"{dice.choice(MARKS)} {said}": 1.5,
            f"{number(dice)} {dice.choice(MARKS)}": 1.5,
            dice.choice(MARKS + "△△▲WWBB"): 24,
            dice.choice("0123456789478ACDEGHMNPRSVYabdegmsuv"): 12,
            " ".join(PICTURE * dice.choice([1, 1, 1, 2, 3])): 10,
        }
    )
    return dice.choices([line, line.upper(), line.title(), line.lower()], [20, 2.5, 1, 0.5])[0]
