import { computed, effect, signal } from '@preact/signals'
import { languageFor } from '../../core/languages'
import type { Settings } from '../../core/stored/settings'
import { CATALOGUES, loadCatalogue } from '../../core/text/catalogue'
import { loadLetters } from '../art/fonts'
import { boot } from './boot'

const systemPrefersStillness = matchMedia('(prefers-reduced-motion: reduce)')
const systemMotion = signal(systemPrefersStillness.matches)
systemPrefersStillness.addEventListener('change', ({ matches }) => (systemMotion.value = matches))

export const settings = signal<Settings>(boot.settings)
const chosenLanguage = computed(() =>
  settings.value.language === 'system' ? languageFor(boot.locales) : settings.value.language,
)
/** The language on the screen. It follows the chosen one as soon as that has loaded. */
export const language = signal(chosenLanguage.value)
export const text = computed(() => CATALOGUES[language.value])
export const reducedMotion = computed(() =>
  settings.value.motion === 'system' ? systemMotion.value : settings.value.motion === 'reduced',
)

/** `text` can be read once this has finished. */
export async function loadText(): Promise<void> {
  const wanted = chosenLanguage.value
  const [{ screens }] = await Promise.all([loadCatalogue(wanted), loadLetters('a')])
  // Text laid out before its font has come would send Chromium looking for a stand-in among the system's.
  await loadLetters(screens.settings.language)
  if (wanted === chosenLanguage.value) language.value = wanted
}

export function applySettings(): void {
  effect(() => void loadText())
  effect(() => {
    const root = document.documentElement
    root.lang = language.value
    root.dataset.theme = settings.value.theme
    root.dataset.motion = reducedMotion.value ? 'reduced' : 'full'
    root.style.setProperty('--scale', String(settings.value.interfaceScale / 100))
  })
}

export function changeSettings(change: Partial<Settings>): void {
  settings.value = { ...settings.value, ...change }
  void window.viboras.saveSettings(settings.value)
}
