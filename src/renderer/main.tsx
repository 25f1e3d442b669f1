import '@fontsource/fredoka/latin-500.css'
import '@fontsource/fredoka/latin-600.css'
import '@fontsource/fredoka/latin-ext-500.css'
import '@fontsource/fredoka/latin-ext-600.css'
import './app/base.css'
import { render } from 'preact'
import { App } from './app/App'
import { connectToMain } from './app/connect'
import { listenToKeyboard } from './input/keyboard'
import { listenToPads } from './input/pads'

await connectToMain()
listenToKeyboard()
listenToPads()
render(<App />, document.body)
