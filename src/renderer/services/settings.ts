import { computed, effect, signal } from '@preact/signals'
import { languageFor } from '../../core/languages'
import type { Settings } from '../../core/stored/settings'
import { CATALOGUES } from '../../core/text/catalogue'
import { boot } from './boot'

const systemPrefersStillness = matchMedia('(prefers-reduced-motion: reduce)')
const systemMotion = signal(systemPrefersStillness.matches)
systemPrefersStillness.addEventListener('change', ({ matches }) => (systemMotion.value = matches))

export const settings = signal<Settings>(boot.settings)
export const language = computed(() =>
  settings.value.language === 'system' ? languageFor(boot.locales) : settings.value.language,
)
export const text = computed(() => CATALOGUES[language.value])
export const reducedMotion = computed(() =>
  settings.value.motion === 'system' ? systemMotion.value : settings.value.motion === 'reduced',
)

export function applySettings(): void {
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
