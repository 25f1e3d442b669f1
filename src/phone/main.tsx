import './phone.css'
import { render } from 'preact'
import { Link } from './link'
import { Page } from './Page'
import { language } from './words'

const draw = (): void => render(<Page link={link} />, document.body)
const link = new Link(draw)

document.documentElement.lang = language
draw()
