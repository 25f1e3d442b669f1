import '@fontsource/fredoka/500.css'
import '@fontsource/fredoka/600.css'

/** Text laid out before this would first send Chromium looking for a stand-in among the system's fonts. */
export const fontsLoaded = Promise.all([500, 600].map((weight) => document.fonts.load(`${weight} 1em Fredoka`)))
