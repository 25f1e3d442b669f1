import './app/base.css'
import { render } from 'preact'
import { connectToMain } from './app/connect'
import { loadScreens, Shell } from './app/Shell'
import { isolateRightToLeft } from './app/text-direction'
import { listenToKeyboard } from './input/keyboard'
import { guardDoubleClicks } from './input/mouse'
import { listenToPads } from './input/pads'
import { readLibrary } from './services/library'
import { loadText } from './services/settings'

await loadText()
connectToMain()
listenToKeyboard()
guardDoubleClicks()
isolateRightToLeft()
render(<Shell />, document.body)

// The rest waits until the title is on the screen, so as not to hold it up.
new PerformanceObserver((paints) => {
  if (paints.getEntriesByName('first-contentful-paint').length === 0) return
  listenToPads()
  void loadScreens()
  void import('./couch/phone-input').then(({ listenToPhones }) => listenToPhones())
  void readLibrary()
}).observe({ type: 'paint' })
