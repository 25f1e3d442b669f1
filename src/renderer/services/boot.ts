/** Every module that imports this waits for it, so none meets a page without settings. */
export const boot = await window.viboras.boot()
