import 'chesslens/elements';
import { StrictMode, useState } from 'react';
import { createRoot } from 'react-dom/client';

function GameForm() {
  const [critical, setCritical] = useState('');
  const [sent, setSent] = useState();

  function submit(event) {
    event.preventDefault();
    setSent(Object.fromEntries(new FormData(event.target)));
  }

  // The first board is controlled by React's state. The other two fields keep their own values.
  return (
    <form onSubmit={submit}>
      <h1>Send us your game</h1>
      <fieldset>
        <legend>The critical position</legend>
        <chesslens-board
          name="critical"
          required
          value={critical}
          onChange={({ target }) => setCritical(target.value)}
        />
        <p>In React’s state: {critical || 'nothing yet'}</p>
      </fieldset>
      <fieldset>
        <legend>The final position</legend>
        <chesslens-board name="final" />
      </fieldset>
      <fieldset>
        <legend>The game</legend>
        <chesslens-scoresheet name="game" />
      </fieldset>
      <button type="submit">Submit</button>
      {sent && <output>{JSON.stringify(sent)}</output>}
    </form>
  );
}

createRoot(document.querySelector('main')).render(
  <StrictMode>
    <GameForm />
  </StrictMode>,
);
