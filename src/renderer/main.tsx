import './app/base.css'
import { render } from 'preact'
import { fontsLoaded } from './app/fonts'
import { connectToMain } from './app/connect'
import { loadScreens, Shell } from './app/Shell'
import { readLibrary } from './app/library'
import { listenToKeyboard } from './input/keyboard'
import { listenToPads } from './input/pads'

connectToMain()
await fontsLoaded
listenToKeyboard()
render(<Shell />, document.body)

// The rest waits until the title is on the screen, so as not to hold it up.
new PerformanceObserver((paints) => {
  if (paints.getEntriesByName('first-contentful-paint').length === 0) return
  listenToPads()
  void loadScreens()
  void readLibrary()
}).observe({ type: 'paint' })
