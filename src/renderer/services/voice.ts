import { signal } from '@preact/signals'
import { useEffect } from 'preact/hooks'
import { languageKeyOf } from '../../core/languages'
import { language, settings } from './settings'

/** The system lists its voices some time after it is first asked. */
const listings = signal(0)
speechSynthesis.addEventListener('voiceschanged', () => listings.value++)

/** The system's voice for the language on the screen, if it has one that needs no network. */
export function systemVoice(): SpeechSynthesisVoice | undefined {
  void listings.value
  const voices = speechSynthesis
    .getVoices()
    .filter(({ lang, localService }) => localService && languageKeyOf(lang) === languageKeyOf(language.value))
  const ofCountry = voices.find(({ lang }) => lang.replace('_', '-') === language.value)
  return ofCountry ?? voices.find((voice) => voice.default) ?? voices.at(0)
}

/** Reads these words aloud as they appear, if the setting asks for that. They cut short whatever was being read. */
export function useReadAloud(words: string | false | undefined): void {
  const { readsAloud, muted } = settings.value
  const voice = readsAloud && !muted ? systemVoice() : undefined
  useEffect(() => {
    if (!voice || !words) return
    speechSynthesis.cancel()
    speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(words), { voice, lang: voice.lang }))
  }, [words, voice?.voiceURI])
}
