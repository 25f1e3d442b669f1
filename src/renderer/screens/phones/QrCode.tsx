import type { JSX } from 'preact'
import { encode } from 'uqr'

/** In squares: the clear margin that the standard asks for. */
const QUIET_ZONE = 4

export function QrCode({ of, label }: { of: string; label: string }): JSX.Element {
  const { size, data } = encode(of, { ecc: 'M', border: QUIET_ZONE })
  const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')))
  return (
    <svg class="qr-code" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={label}>
      <path d={squares.join('')} />
    </svg>
  )
}
