import './phone-sign.css'
import type { JSX } from 'preact'
import type { Phone } from '../../input/phones'
import { text } from '../../services/settings'

const ON_SCREEN = {
  good: 'M11 17.5h2',
  slow: 'M12 7v6M12 16.5v.5',
  lost: 'M9.5 9.5l5 5M14.5 9.5l-5 5',
}

/** A phone, with the state of its link on its screen. */
export function PhoneSign({ phone }: { phone: Phone }): JSX.Element {
  const link = phone.link.value
  const label = text.value.phones.links[link]
  return (
    <svg class="icon phone-sign" viewBox="0 0 24 24" role="img" aria-label={label} data-link={link}>
      <rect x="6" y="2" width="12" height="20" rx="2.5" />
      <path d={ON_SCREEN[link]} />
    </svg>
  )
}
