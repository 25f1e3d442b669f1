/**
 * Drives the built app (`npm run build` first) with real key presses. Each launch has a temporary profile and an X
 * display of its own, so no xvfb-run is needed. Set VIBORAS_DISPLAY=:0 to use a real screen instead.
 *
 *   const game = await launch({ args: ['--seed', '1'], settings: { muted: true }, files: { 'rules/a.toml': '…' } })
 *   await game.screen('title')                     // waits for main[data-screen]; game.phase() for [data-phase]
 *   await game.keys.press('Enter', 'KeyW')         // KeyboardEvent.code names; also down, up, burst and type
 *   await game.page.locator('h1').textContent()    // Playwright's page; game.app is its Electron application
 *   await game.display.setLayout('fr')             // also takeFocusAway and giveFocusBack
 *   await game.drop(path)
 *   await game.screenshot('shots/title.png')
 *   await game.restart()                           // on the same profile; or quit() or kill(), and then start()
 *   await game.close()                             // game.errors holds what the page threw or logged as an error
 *
 * In a test, `launchForTest` from './harness/for-test' closes the game for you.
 */
export { Display } from './display'
export { Game, launch, type LaunchOptions } from './game'
export { Keyboard } from './keyboard'
