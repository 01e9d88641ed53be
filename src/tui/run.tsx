import { render } from 'ink';
import type { Host, Opening } from '../store/host.js';
import { App } from './App.js';
import { startUi } from './start.js';
import { openTerminal, windowSize } from './terminal/terminal.js';
import { createTheme, wantsColour } from './theme.js';

export interface FullScreenOptions {
  readonly ascii: boolean;
  readonly mouse: boolean;
  readonly stop: AbortSignal;
}

/** Runs until the player quits or `stop` fires, and always gives the terminal back. Gives a last line to print. */
export async function runFullScreen(
  host: Host,
  opening: Opening,
  options: FullScreenOptions,
): Promise<string | undefined> {
  if (options.stop.aborted) return undefined;
  const theme = createTheme({ ascii: options.ascii, colour: wantsColour(process.env) });
  const quit = (): void => {
    terminal.close();
    ink.unmount();
  };
  const { ui, press, stop } = startUi(
    opening,
    { host, theme, window: windowSize(), quit },
    { suspend: () => terminal.suspend(), repaint: () => terminal.repaint() },
  );
  const terminal = openTerminal({
    clock: host.clock,
    mouse: options.mouse,
    onKey: press,
    onWindow: (window, isShown) => ui.store.setState({ window, isShown }),
    onHangUp: quit,
  });
  // Mounted empty first: Ink reports a crash only to those already waiting for its exit.
  const ink = render(undefined, terminal.inkOptions);
  try {
    const exit = ink.waitUntilExit();
    options.stop.addEventListener('abort', quit);
    ink.rerender(<App ui={ui} />);
    await exit;
    return ui.store.getState().farewell;
  } finally {
    terminal.close();
    stop();
  }
}
