import { batch, computed, effect, signal } from '@preact/signals'
import { useEffect } from 'preact/hooks'
import type { PhoneInput, PhonesState, PhoneView } from '../../core/lobby/phone-link'
import type { Rules } from '../../core/rules/schema'
import { phoneButton, topHandler } from '../input/handlers'
import { hold, release } from '../input/held'
import { Phone, phones, phonesDoor } from '../input/phones'
import { seating } from '../input/seating'
import { keepAwakeAWhile } from '../services/display-awake'
import { language } from '../services/settings'
import { mainGoalOf } from '../services/words'
import { askToSit, followGatherings, forgetPhone, nameOn, newsFor } from './joining'

/** Several people tap Continue at once, and must not skip what comes next too. */
const SETTLE_MS = 800

const isSettling = signal(false)
const button = computed(() => (isSettling.value && phoneButton.value === 'proceed' ? undefined : phoneButton.value))
/** For each phone, the function that stops sending it its view. */
const mirrors = new Map<Phone, () => void>()

const rulesInPlay = signal<Rules | undefined>(undefined)

/** While the screen shows these rules, every phone shows their goal. */
export function useGoalOnPhones(rules: Rules): void {
  useEffect(() => {
    rulesInPlay.value = rules
    return () => void (rulesInPlay.value = undefined)
  }, [rules])
}

function viewOf(phone: Phone): PhoneView {
  const seat = seating.seatOf(phone) ?? 0
  const news = phone.note.value ?? phone.offer.value ?? newsFor(phone)
  const goal = rulesInPlay.value && mainGoalOf(rulesInPlay.value, phone.language.value)
  return { seat, name: nameOn(phone), button: seat > 0 ? button.value : undefined, news, tap: phone.tap.value, goal }
}

function mirror(phone: Phone): Phone {
  // As text, which leaves out a question's `onPick`, and shows whether anything has changed.
  const view = computed(() => JSON.stringify(viewOf(phone)))
  const stop = effect(() => void window.viboras.showOnPhone(phone.id, JSON.parse(view.value)))
  mirrors.set(phone, stop)
  return phone
}

function follow({ door, guests }: PhonesState): void {
  const before = phones.value
  phonesDoor.value = door
  const now = guests.map(
    (guest) => before.find(({ id }) => id === guest.id) ?? mirror(new Phone(guest, language.value)),
  )
  if (now.length !== before.length || now.some((phone) => !before.includes(phone))) phones.value = now
  for (const phone of before) {
    const guest = guests.find(({ id }) => id === phone.id)
    phone.link.value = guest?.link ?? 'lost'
    if (phone.isConnected) seating.giveBack(phone)
    if (guest) continue
    mirrors.get(phone)?.()
    mirrors.delete(phone)
    forgetPhone(phone)
  }
}

function pick(phone: Phone, index: number): void {
  const shown = phone.note.value ? phone.note : phone.offer
  const question = shown.value
  if (!question || !('onPick' in question) || index > question.options.length) return
  shown.value = undefined
  question.onPick(index)
}

/** Unlike a pad, a phone never moves the focus or clicks, and its taps reach only snakes and its own card in the lobby. */
function act(phone: Phone, input: PhoneInput): void {
  keepAwakeAWhile()
  const [handler, seat] = [topHandler(), seating.seatOf(phone)]
  if (input.type === 'pick') return pick(phone, input.index)
  if (input.type === 'sit') return askToSit(phone, input.name)
  if (seat === undefined || handler.deaf?.()) return
  if (input.type === 'tap') {
    if (handler.inPlay || handler.hearsPhones)
      handler.press?.({ controller: phone, seat, role: input.role, at: performance.now() })
    hold(seat, input.role)
    release(seat, input.role)
  } else if (input.type === button.value) {
    isSettling.value = true
    setTimeout(() => (isSettling.value = false), SETTLE_MS)
    handler[input.type]?.()
  }
}

export async function listenToPhones(): Promise<void> {
  const { viboras } = window
  followGatherings()
  const changed = (state: PhonesState): void => batch(() => follow(state))
  viboras.on('phonesChanged', changed)
  viboras.on('phoneActed', ({ id, input }) => {
    const phone = phones.value.find((each) => each.id === id)
    if (phone) batch(() => act(phone, input))
  })
  // Phones outlast a crash of this page.
  changed(await viboras.readPhones())
}
