import { vi } from 'vitest'
import type { PhoneGuest, PhoneInput, PhoneView } from '../../../src/core/lobby/phone-link'
import { libraryOf } from '../../../src/core/rules/library'
import { settingsSchema } from '../../../src/core/stored/settings'
import { arenas, modes, twists } from '../../rules/bundled'

vi.mock('../../../src/renderer/services/sound', () => ({ sound: { cue() {} } }))

const bundled = libraryOf([...modes, ...twists], arenas)

/** The page's state as after a launch, in the lobby, with no window. The main process is a stand-in that carries phones. */
export async function freshCouch() {
  const listeners: Record<string, (news: unknown) => void> = {}
  const views = new Map<number, PhoneView>()
  const guests = new Map<number, PhoneGuest>()
  const state = () => ({ door: { state: 'closed' }, guests: [...guests.values()] })
  const report = () => listeners.phonesChanged(state())
  const viboras = {
    boot: () => ({ settings: settingsSchema.parse({}), locales: ['en'] }),
    on: (name: string, listener: (news: unknown) => void) => (listeners[name] = listener),
    readPhones: state,
    showOnPhone: (id: number, view: PhoneView) => views.set(id, view),
    removePhone: (id: number) => queueMicrotask(() => (guests.delete(id), report())),
    saveSettings() {},
    saveParty() {},
    setPlaying() {},
  }
  vi.resetModules()
  vi.stubGlobal('window', { viboras })
  vi.stubGlobal('document', { fonts: { load: async () => [] } })
  vi.stubGlobal('matchMedia', () => new EventTarget())
  const page = {
    ...(await import('../../../src/renderer/services/settings')),
    ...(await import('../../../src/renderer/services/people')),
    ...(await import('../../../src/renderer/services/library')),
    ...(await import('../../../src/renderer/services/navigator')),
    ...(await import('../../../src/renderer/input/seating')),
    ...(await import('../../../src/renderer/input/key-sets')),
    ...(await import('../../../src/renderer/couch/lobby-state')),
    ...(await import('../../../src/renderer/couch/party-state')),
    ...(await import('../../../src/renderer/couch/gathering')),
    ...(await import('../../../src/renderer/couch/phone-input')),
    ...(await import('../../../src/core/party/party')),
  }
  await page.loadText()
  page.library.value = bundled
  page.go({ screen: 'lobby' })
  await page.listenToPhones()

  let lastId = 0
  function scan(name: string) {
    const id = ++lastId
    const send = (input: PhoneInput) => listeners.phoneActed({ id, input })
    const setLink = (link: PhoneGuest['link']) => (guests.set(id, { id, language: 'en', link }), report())
    const options = () => {
      const { news } = views.get(id)!
      if (news?.kind !== 'who') throw new Error(`The phone is not being asked, but shows ${JSON.stringify(news)}.`)
      return news.options
    }
    setLink('good')
    send({ type: 'sit', name })
    return {
      get view() {
        return views.get(id)!
      },
      isInRoom: () => guests.has(id),
      sleep: () => setLink('lost'),
      wake: () => setLink('good'),
      giveName: (name: string) => send({ type: 'sit', name }),
      sayIAm: (label: string) => send({ type: 'pick', index: options().indexOf(label) }),
      sayNo: () => send({ type: 'pick', index: options().length }),
    }
  }

  /** As much of a plan as says who plays. */
  const planFor = (ids: (string | undefined)[], more = {}) => ({
    details: {
      id: crypto.randomUUID(),
      players: ids.flatMap((person, index) =>
        person ? { seat: index + 1, person, name: page.personWith(person).name } : [],
      ),
    },
    ...more,
  })
  const lobbyPeople = () =>
    page.lobbySeats.value.map(({ occupant, person }) => (occupant === 'player' ? person : undefined))

  return {
    ...page,
    scan,
    guestNames: () => page.guestsNow().map((id) => page.badgeOf(page.book.value.party, id).name),
    lobbyNames: () => page.lobbySeats.value.map(({ occupant, name }) => (occupant === 'player' ? name : occupant)),
    playMatch: (ids = lobbyPeople(), more = {}) => page.go({ screen: 'match', plan: planFor(ids, more) }),
    openParty(names?: string[]) {
      if (names) page.changeInvitation({ people: names.map((name) => page.personCalled(name)!.id) })
      page.go({ screen: 'party' })
      page.partyStage.value = {}
    },
    beginParty: () => page.changeParty(page.startParty(page.invitation.value, 1, bundled)),
    playRound() {
      const party = page.book.value.party!
      const round = planFor(party.next!.seats)
      page.changeParty({ ...party, next: { ...party.next!, matchId: round.details.id } })
      page.partyStage.value = { round }
    },
    toStandings: () => void (page.partyStage.value = {}),
    seatInParty: (name: string) => page.book.value.party!.next!.seats.indexOf(page.guestNamed(name)!) + 1,
  }
}
