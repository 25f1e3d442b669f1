import { render } from 'preact'

render(<main data-screen="title">Víboras</main>, document.body)
