import { effect } from '@preact/signals'
import { createSound } from '../audio/create-sound'
import { settings } from './settings'

export const sound = createSound()

effect(() => sound.configure(settings.value))
