import '@fontsource/fredoka/500.css'
import '@fontsource/fredoka/600.css'
import './fonts.css'

/** Each gives the letters that those before it lack. app/base.css lists the same. */
export const TYPEFACES = "Fredoka, 'Baloo 2', 'M PLUS Rounded 1c', sans-serif"

/** Loads only the files that hold these letters. */
export function loadLetters(letters: string): Promise<unknown> {
  return Promise.all([500, 600].map((weight) => document.fonts.load(`${weight} 1em ${TYPEFACES}`, letters)))
}
