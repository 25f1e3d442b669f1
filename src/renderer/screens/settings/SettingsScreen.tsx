import './settings.css'
import type { JSX } from 'preact'
import { ownNameOf } from '../../../core/languages'
import { MOTIONS, SCALE_RANGE, THEMES, type Settings } from '../../../core/stored/settings'
import { capitalised } from '../../../core/text/prose'
import { goToTitle } from '../../services/navigator'
import { progress, saveProgress } from '../../services/progress'
import { changeSettings, settings, text } from '../../services/settings'
import { systemVoice } from '../../services/voice'
import { LanguageButton } from '../../widgets/LanguageButton'
import { Choice, Stepper, Switch } from '../../widgets/fields'
import { Screen } from '../../widgets/Screen'
import { KeyTable } from './KeyTable'

type Option = Exclude<keyof Settings, 'keys' | 'pads' | 'lobby' | 'people'>

function fieldOf<Key extends Option>(
  key: Key,
): { label: string; value: Settings[Key]; onChange(value: Settings[Key]): void } {
  const label: string = text.value.screens.settings[key]
  return { label, value: settings.value[key], onChange: (value) => changeSettings({ [key]: value }) }
}

export function SettingsScreen(): JSX.Element {
  const { title, percent, settings: words } = text.value.screens
  const [earned, { lobby, language }] = [progress.value, settings.value]
  const volume = { low: 0, high: 100, step: 10, nameOf: (amount: number) => percent({ amount }) }
  const opensAll = earned && (
    <Switch
      label={text.value.challenges.opensAll}
      value={earned.opensAll}
      onChange={(isOn) => saveProgress({ ...earned, opensAll: isOn })}
    />
  )
  return (
    <Screen name="settings" heading={title.settings} input={{ back: goToTitle }}>
      <KeyTable />
      <div class="panel options">
        <LanguageButton value={language === 'system' ? words.systemLanguage : capitalised(ownNameOf(language))} />
        <Choice {...fieldOf('theme')} options={THEMES} nameOf={(value) => words.themes[value]} />
        <Stepper {...fieldOf('interfaceScale')} {...SCALE_RANGE} step={10} nameOf={(amount) => percent({ amount })} />
        <Stepper {...fieldOf('effectsVolume')} {...volume} />
        <Stepper {...fieldOf('musicVolume')} {...volume} />
        <Switch {...fieldOf('muted')} />
        {systemVoice() && <Switch {...fieldOf('readsAloud')} />}
        <Choice {...fieldOf('motion')} options={MOTIONS} nameOf={(value) => words.motions[value]} />
        <Switch {...fieldOf('crashReplay')} />
        <Switch {...fieldOf('rumble')} />
        <Switch
          label={text.value.lobby.readyScreen}
          value={lobby.readyScreen}
          onChange={(readyScreen) => changeSettings({ lobby: { ...lobby, readyScreen } })}
        />
        {opensAll}
      </div>
    </Screen>
  )
}
