import { readdirSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { createChance, drawBetween } from '../../src/core/chance'
import { range, sumBy } from '../../src/core/collections'
import { LANGUAGES } from '../../src/core/languages'
import { parseScript } from '../../src/core/replay/script'
import { BarePhone } from '../main/phones/bare-phone'
import { gears, lobbyWith, occupants, OPEN_U_TURNS, sizes, U_TURNS } from './couch'
import type { Game } from './harness'
import { PROJECT } from './harness/game'
import { layoutFaults } from './page-checks'
import { openPhones, type Way } from './phone-in-hand'
import { phonesForTests } from './phones-for-tests'
import { matchesIn } from './stored-matches'
import { resultReady } from './tour'
import { deskOf } from './workshop-desk'

const phoneAt = phonesForTests()

const listeners = ({ app }: Game) =>
  app.evaluate(() => process.getActiveResourcesInfo().filter((kind) => kind === 'TCPServerWrap').length)

it.each(LANGUAGES)("keeps the phone's page under 50 KiB in %s", (language) => {
  const folder = join(PROJECT, 'out/main/phone')
  const fetched = [...readdirSync(folder).filter((name) => !name.endsWith('.json')), `${language.toLowerCase()}.json`]
  expect(sumBy(fetched, (name) => statSync(join(folder, name)).size)).toBeLessThan(50 * 1024)
})

it('plays two phones and two keyboard seats to a result, through a dropped link and a reload', async () => {
  const game = await lobbyWith(`${OPEN_U_TURNS}\n[round]\nwins = 1\nwin_when = "gear == 3"`)
  const { page, keys } = game
  await keys.press('KeyG')
  expect(await listeners(game)).toBe(0)
  const url = await openPhones(game)
  expect(await listeners(game)).toBe(1)
  const eva = await phoneAt(url)
  const sideways = await phoneAt(url, { locale: 'es-MX', viewport: { width: 667, height: 320 } })
  expect(await eva.page.evaluate(() => isSecureContext)).toBe(false)
  await eva.join('<b>Eva</b>')
  await eva.seated(2)
  await sideways.join()
  await sideways.seated(4)
  expect(await page.locator('.phones-guests span').allTextContents()).toEqual(['<b>Eva</b>', 'Cyan'])
  expect(await sideways.page.textContent('h1')).toBe('Cian')
  expect(await eva.page.$eval('html', (root) => getComputedStyle(root).backgroundColor)).toBe('rgb(46, 191, 113)')
  await sideways.press('Deslizando')
  await keys.press('Escape')
  expect(await occupants(game)).toEqual(['player', 'player', 'player', 'player'])

  await page.click('.start')
  await game.phase('play')
  await Promise.all([
    eva.tap('up', 'left'),
    sideways.stroke([0.8, 0.8], [0.8, 0.5], [0.5, 0.5]),
    keys.burst(['ArrowUp', 'ArrowLeft', 'KeyG', 'KeyV'], 5),
  ])
  await expect.poll(() => sizes(game)).toEqual([4, 4, 4, 4])
  await sideways.press('Frenar')
  await expect.poll(() => gears(game)).toEqual(['Normal', 'Normal', 'Normal', 'Slow'])

  eva.relay.isDead = true
  const plea = page.getByText('Wake the phone of <b>Eva</b>')
  await plea.waitFor()
  await eva.page.getByText('Looking for the game').waitFor()
  for (const phone of [eva, sideways]) expect(await phone.page.evaluate(layoutFaults)).toEqual([])
  await keys.press('KeyW')
  await plea.waitFor({ state: 'detached' })
  await sideways.page.reload()
  await sideways.seated(4)
  eva.relay.isDead = false
  await eva.seated(2)
  expect(await eva.page.evaluate(layoutFaults)).toEqual([])
  await eva.press('Continue')
  await game.phase('countdown')
  await sideways.press('Pausa')
  await game.phase('paused')
  await sideways.press('Seguir')
  await game.phase('play')

  await eva.press('Faster')
  await resultReady(game)
  await eva.press('Continue')
  await game.phase('match-result')
  await page.getByText('<b>Eva</b> wins the match!').waitFor()
  expect(JSON.stringify(JSON.parse(game.read('settings.json')).lobby)).not.toMatch(/eva/i)
  expect(game.errors).toEqual([])
})

it('loses and reorders no tap under 80 ms of jitter, and shows a slow link', async () => {
  const seats = [{ occupant: 'player', steering: 'viboras' }, {}, {}, {}]
  const game = await lobbyWith(U_TURNS, { settings: { lobby: { seats } } })
  const phone = await phoneAt(await openPhones(game))
  await phone.join()
  await phone.seated(1)
  await game.keys.press('Escape')
  phone.relay.delayMs = () => 300
  await game.page.locator('[data-seat="1"] p', { hasText: 'Slow link' }).waitFor()

  const chance = createChance(1)
  const ways = range(1, 40).map(() => (['up', 'left', 'down', 'right'] as Way[])[drawBetween(chance, 0, 3)])
  phone.relay.delayMs = () => drawBetween(chance, 0, 80)
  await game.page.waitForSelector('[data-seat="1"] [data-link="good"]')
  await game.page.click('.start')
  await game.phase('play')
  await phone.tap(...ways)
  await phone.press('Pause')
  await game.phase('paused')
  const recorded = () => {
    const script = parseScript(matchesIn(game, 'saved')[0]?.rounds[0].commands.slice(0, 1) ?? [])
    return [...script.values()].flat().map(({ command }) => command)
  }
  await expect.poll(recorded).toEqual(ways)
})

it('keeps a phone out of the menus and the workshop, and lets the host free its seat, remove it and turn it off', async () => {
  const RULES = '[snakes]\nlength = 3'
  const game = await lobbyWith(RULES)
  const { page, keys } = game
  const url = await openPhones(game)
  const bare = await BarePhone.join(url)
  await expect.poll(() => bare.view?.seat).toBe(1)
  await keys.press('Escape')
  const desk = deskOf(game)
  /** The two answers come by the same ways as the deeds, and so after them. */
  const tryEverything = async () => {
    bare.tap('down', 'right', 'right', 'up', 'left', 'gearUp')
    for (const type of ['pause', 'proceed']) bare.send({ type })
    bare.send({ type: 'sit', name: '' })
    await bare.send({ type: 'pick', index: 0 })
    await page.evaluate(() => window.viboras.readPhones())
  }
  await page.focus('.start')
  await tryEverything()
  expect(await page.isVisible('.start:focus')).toBe(true)
  await desk.click('Edit')
  await desk.verdict('none')
  await desk.line('length').click()
  await tryEverything()
  expect(await desk.text()).toBe(RULES)
  await page.getByRole('button', { name: 'Back' }).click()

  const phone = await phoneAt(await openPhones(game))
  await phone.join('Ana')
  await phone.seated(2)
  await keys.press('Escape')
  await phone.setAsleep(true)
  await page.locator('[data-seat="2"] p', { hasText: 'Phone lost' }).waitFor()
  await phone.setAsleep(false)
  await page.waitForSelector('[data-seat="2"] [data-link="good"]')
  await page.click('[data-seat="2"] .seat-snake')
  await page.click('[data-seat="2"] button:has-text("Who")')
  await page.getByRole('button', { name: 'Close' }).click()
  await phone.press('Take a seat')
  await phone.seated(2)
  await openPhones(game)
  await page.getByRole('button', { name: 'Remove Ana' }).click()
  await phone.page.getByText('The host has removed this phone.').waitFor()
  expect((await occupants(game))[1]).not.toBe('player')

  await phone.join('Ana')
  await phone.seated(2)
  await page.getByRole('button', { name: 'Turn phones off' }).click()
  await phone.page.getByText('Phones are off.').waitFor()
  await expect.poll(() => listeners(game)).toBe(0)
  expect(game.errors).toEqual([])
})

it('asks who a phone is, takes a corrected name, and says why there is no seat', async () => {
  const game = await lobbyWith(U_TURNS)
  const url = await openPhones(game)
  const [jose, other] = [await phoneAt(url), await phoneAt(url)]
  const isTidy = async () => expect(await other.page.evaluate(layoutFaults)).toEqual([])
  await jose.join('José')
  await jose.seated(1)
  await other.join('Jose\u0301')
  await other.page.getByText('Are you José?').waitFor()
  await isTidy()
  await other.press('No, I am someone else')
  await other.page.getByText('Someone else here has that name.').waitFor()
  await isTidy()
  await other.join('Pepw')
  await other.seated(2)
  await other.press('Pepw')
  await other.join('Pepe')
  await expect.poll(() => game.page.locator('.phones-guests span').allTextContents()).toEqual(['José', 'Pepe'])

  for (const name of ['Cris', 'Dani']) await BarePhone.join(url, name)
  await jose.setAsleep(true)
  await game.page.waitForSelector('.phones-guests [data-link="lost"]')
  const again = await phoneAt(url)
  await again.join('Eva')
  await again.page.getByText('Every seat is taken').waitFor()
  await again.press('Not Eva? Change name')
  await again.join('josé')
  await again.press('Yes, that is me')
  await again.seated(1)
  await jose.setAsleep(false)
  await jose.page.getByText('This phone is no longer in the game.').waitFor()
  expect(game.errors).toEqual([])
})
