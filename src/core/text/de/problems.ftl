warning = Warnung

accepts_whole = eine ganze Zahl
accepts_range = eine ganze Zahl von { $low } bis { $high }
accepts_any = { OR($choices) }
accepts_formula = { $number } oder eine Formel in Anführungszeichen
accepts_text =
    { GIVEN($longest) ->
        [yes] Text in Anführungszeichen, bis zu { $longest } Zeichen
       *[no] Text in Anführungszeichen
    }
accepts_name = ein Wort in Anführungszeichen aus Buchstaben, Ziffern und _, das mit einem Buchstaben beginnt
accepts_nameOf = der Name einer [[{ $table }]]-Tabelle
accepts_several = { OR($choices) }, auch als Liste
accepts_numbers =
    { GIVEN($largest) ->
        [yes] ganze Zahlen von 1 bis { $largest }, als [{ $parts }]
       *[no] ganze Zahlen, als [{ $parts }]
    }
accepts_flag = true oder false
accepts_emoji = ein einzelnes Emoji wie "🍕"
accepts_color = eine Farbe wie "#ff8800"
accepts_cells = eine Liste von Feldern wie [[3, 4], [10, 4]]
accepts_cell = ein Feld wie [3, 4] oder ["x + 2", "y"]
accepts_arenas = der Name einer Arena in Anführungszeichen oder eine Liste mit 1 bis 64 Namen
accepts_table = eine [Tabelle] mit Schlüsseln darunter
accepts_tables = je eine [[Tabelle]] mit Schlüsseln darunter

messages_file-too-big = die Datei ist zu groß; eine Regeldatei fasst höchstens { $limitKiB } KiB
messages_file-unreadable = die Datei lässt sich nicht lesen ({ $reason })
messages_line-cut-short = diese Zeile ist abgeschnitten, nur { $percent } % sind da; kopiere sie ganz oder lass sie dir als Datei schicken
messages_line-damaged = ein Teil dieser Zeile fehlt oder wurde unterwegs verändert; kopiere sie noch mal oder lass sie dir als Datei schicken
messages_line-newer = diese Zeile stammt aus einem neueren Víboras; aktualisiere das Spiel, um sie zu öffnen
messages_holds-a-world = hier steckt eine ganze Welt drin, { $name }; zieh sie ins Spielfenster, um sie zu spielen oder zu behalten
messages_file-missing = diese Datei gibt es nicht
messages_file-empty = die Datei ist leer oder enthält nur Kommentare; speichere oder lade sie neu, oder beginne mit einer Zeile wie name = "Mein Modus"
messages_not-a-file = das ist keine normale Datei; gib eine .toml- oder .txt-Datei an
messages_file-not-text = das ist kein reiner Text; speichere ihn in einem Texteditor als UTF-8
messages_too-many-problems = ab hier gibt es weitere Fehler; nur die ersten { $shown } werden gezeigt
messages_bad-bytes = ein Zeichen hier ist kein UTF-8; speichere die Datei mit der Kodierung UTF-8

messages_toml-syntax = das ist kein gültiges TOML ({ $detail }); eine Zeile ist Schlüssel = Wert, eine [Tabelle] oder ein # Kommentar
messages_toml-slip = das ist kein gültiges TOML; meinst du { $suggestion }?
messages_code-fence = diese Backticks stammen aus einem Chat oder von einer Webseite; lösche die Zeile
messages_missing-value = { $key } hat keinen Wert; schreib einen hinter das =, in dieselbe Zeile
messages_unclosed-list = diese Liste hört nie auf; schließe jede [ mit einer ]
messages_typographic-quote = { $char } ist ein typografisches Anführungszeichen; tippe stattdessen ein gerades "
messages_wide-character = „{ $char }“ ist ein Zeichen in voller Breite; schalte die Eingabemethode aus und tippe „{ $plain }“
messages_needs-quotes = Text und Formeln stehen in Anführungszeichen; schreib "{ $word }"
messages_lower-case-flag = true und false werden kleingeschrieben; schreib { $word }
messages_unclosed-text = dieser Text hört nie auf; schließe ihn mit denselben Anführungszeichen wie am Anfang
messages_duplicate-key = { $key } steht zweimal da; fasse beide zusammen oder behalte nur eins
messages_missing-header = dieser Schlüssel steht schon weiter oben, hier beginnt wohl ein neues [[{ $name }]]; setz eine Zeile mit [[{ $name }]] darüber
messages_repeated-table = [{ $name }] gibt es mehrmals, darum braucht jedes doppelte Klammern; schreib [[{ $name }]]
messages_value-too-long = dieser Wert ist viel zu lang; eine Formel darf 2000 Zeichen haben, eine Karte 128×63
messages_nested-too-deep = Listen oder Tabellen sind zu tief verschachtelt; kein Schlüssel geht tiefer als [[x, y], …]
messages_unknown-key =
    { GIVEN($suggestion) ->
        [yes] unbekannter Schlüssel { $key }; meinst du { $suggestion }?
       *[no] unbekannter Schlüssel { $key }; hier geht { OR($known) }
    }

messages_misplaced-key =
    { GIVEN($table) ->
        [yes] { $key } gehört nicht hierher; verschiebe es unter { $table }
       *[no] { $key } gehört nicht hierher; verschiebe es ganz nach oben, vor jede [Tabelle]
    }

messages_bad-value =
    { GIVEN($suggestion) ->
        [yes] { $key } kann nicht { $found } sein; meinst du "{ $suggestion }"?
       *[no] { $key } kann nicht { $found } sein; erlaubt: { $accepted }
    }

messages_decimal-number = { $found } ist eine Kommazahl; nur ganze Zahlen sind erlaubt
messages_part-of-a-second =
    { GIVEN($suggestion) ->
        [yes] { $found } ist eine Kommazahl; zähle in Millisekunden und schreib { $suggestion }
       *[no] { $found } ist eine Kommazahl; dieser Schlüssel zählt ganze Sekunden
    }
messages_too-many = { $key } gibt es zu oft; eine Datei darf höchstens { $limit } haben
messages_newer-format = diese Datei hat das Format { $found }; sie braucht ein neueres Víboras
messages_expression-too-long = diese Formel ist zu lang; sie darf höchstens { $limit } Zeichen haben
messages_expression-too-deep = diese Formel ist zu tief verschachtelt; sie darf höchstens { $limit } Ebenen haben
messages_expected-operand =
    { GIVEN($found) ->
        [yes] { $found } passt hier nicht; hierher gehört eine Zahl, ein Name oder (
       *[no] die Formel hört zu früh auf; hierher gehört eine Zahl, ein Name oder (
    }
messages_expected-operator =
    { GIVEN($suggestion) ->
        [yes] { $found } passt hier nicht; meinst du { $suggestion }?
       *[no] { $found } passt hier nicht; hierher gehört ein Operator wie + oder ==
    }
messages_expected-symbol = hier fehlt ein { $symbol }
messages_not-assignable = nur ein Name kann einen Wert bekommen; zum Vergleichen schreib ==
messages_bad-number = { $found } ist keine gültige Zahl; es geht bis 2147483647, mit 0x für hexadezimal und einer 0 vorn nur für oktal
messages_unknown-function =
    { GIVEN($suggestion) ->
        [yes] unbekannte Funktion { $name }; meinst du { $suggestion }?
       *[no] unbekannte Funktion { $name }; es gibt min, max, abs, clamp und rand
    }

messages_argument-count = { $name } hat die falsche Anzahl an Argumenten; schreib { $usage }
messages_divide-by-zero = diese Formel teilt durch null
messages_slip-assigns = ein einzelnes = ändert den Wert, statt ihn zu prüfen; zum Vergleichen schreib ==
messages_slip-chain = Vergleiche lassen sich nicht verketten; mach zwei daraus, mit "{ $suggestion }" an dieser Stelle
messages_slip-half-comparison = die Zahl nach { $found } wird mit nichts verglichen; schreib "{ $suggestion }" davor
messages_slip-thousands = das Komma zerlegt { $found } in einzelne Zahlen; schreib { $suggestion }
messages_slip-decimal = { $found } ist eine Kommazahl; nur ganze Zahlen sind erlaubt, etwa { $suggestion }
messages_slip-comma = was vor dem Komma steht, zählt nicht; verbinde zwei Bedingungen mit "and" oder "or"
messages_slip-no-change = { $found } ändert nichts; um den Wert zu ändern, schreib { $suggestion }
messages_slip-idle = { $found } wird berechnet und dann verworfen; weise es mit = einem Namen zu oder lösche es
messages_slip-swapped = { $found } ersetzt den Wert; zum Addieren oder Abziehen schreib { $suggestion }, sonst setz ein Leerzeichen hinter das =
messages_slip-power =
    { GIVEN($suggestion) ->
        [yes] ^ ist keine Potenz, es rechnet Bit für Bit; schreib { $suggestion }
       *[no] ^ ist keine Potenz, es rechnet Bit für Bit; multipliziere mit *
    }
messages_slip-unread = { $found } wird nirgends gelesen, die Änderung bewirkt also nichts; meinst du { $suggestion }?
messages_unknown-name =
    { GIVEN($suggestion) ->
        [yes] unbekannter Name { $name }; meinst du { $suggestion }?
       *[no] unbekannter Name { $name }; für eine eigene Variable gib ihm in init einen Wert
    }
messages_name-out-of-scope = { $name } bedeutet in diesem Schlüssel nichts; es geht in { OR($keys) }
messages_read-only-name = { $name } lässt sich nur lesen; schreib zum Vergleichen == oder nimm einen anderen Namen
messages_takes-a-name = hierher gehört ein Name ohne Anführungszeichen; schreib { $usage }
messages_needs-action = { $name } lässt sich nicht zuweisen; ändere es mit dem Schlüssel { $action } der Regel

messages_unknown-thing =
    { COUNT($of) ->
        [0] es gibt keine eingebaute Kraft namens { $name };
       *[other] unter { OR($of) } gibt es nichts namens { $name };
    } { GIVEN($suggestion) ->
        [yes] meinst du { $suggestion }?
       *[no]
            { COUNT($of) ->
                [0] nimm { OR($known) }
               *[other]
                    { COUNT($known) ->
                        [0] ergänze { OR($tables) } mit name = "{ $name }"
                       *[other] ergänze { OR($tables) } mit name = "{ $name }", oder nimm { OR($known) }
                    }
            }
    }

messages_name-twice = der Name { $name } kommt zweimal vor; Futter, Dinge, Kräfte, Zonen, Zähler und Optionen brauchen je einen eigenen
messages_name-reserved = { $name } bedeutet in einer Regeldatei schon etwas; nimm einen anderen Namen, etwa mein_{ $name }
messages_missing-key = dieses [[{ $table }]] ist nicht vollständig; ergänze { OR($keys) }
messages_no-action = diese Regel tut nichts; ergänze { OR($keys) }
messages_not-for-event = das Ereignis "{ $event }" kann mit { $key } nichts anfangen; lösche es oder wähle ein anderes Ereignis
messages_needs-who = { $key } braucht eine Schlange, aber das Ereignis "{ $event }" passiert niemandem; wähle welche mit who und grenze sie mit only ein
messages_zone-outside = diese Zone passt nicht; sie braucht mindestens ein Feld und muss in den { $width }×{ $height } der Arena liegen

messages_sign-not-drawn = in der Karte steht keine { $sign }; zeichne die Felder dort mit dieser Ziffer ein
messages_never-appears = dieses Ding erscheint nie; ergänze count = 1, zeichne es mit sign in die Karte oder schreib eine Regel mit place = "{ $name }"
messages_no-health = { $name } hat keine Energie zu verlieren; ergänze health = 10 in seinem [[thing]] oder nimm es mit remove weg
messages_too-many-drawn = mit jeder { $sign } in der Karte sind es über { $limit } Dinge; zeichne weniger oder mach daraus [[food]] oder [[zone]]
messages_sticks-out = bei [{ $x }, { $y }] ragt ein so großes Ding aus der Arena; das ist sein Feld oben links, also schieb es nach links oder oben
messages_sign-without-zone = { $sign } steht in einer Karte für eine Zone, ein Ding oder Futter; ergänze [[zone]], [[thing]] oder [[food]] mit sign = { $sign }, oder nimm . für Boden
messages_at-out-of-reach = keine Schlange kommt zu [{ $x }, { $y }], darum erscheint dort kein Futter; öffne einen Weg dorthin
messages_zone-stays-empty = diese Zone hat keine Felder; gib ihr { OR($keys) }, oder ergänze eine Regel mit place = "{ $name }"
messages_players-reversed = min_players ist { $min }, also mehr als max_players; nimm { $max } oder weniger
messages_conflicting-keys = { $key } geht nicht zusammen mit { $other }; behalte nur eins
messages_needs-key = { $key } tut allein nichts; ergänze { OR($needs) }, oder lösche es
messages_owner-needs-trigger = Futter für { $owner } kann nicht ständig daliegen; ergänze every_s, when oder spawn
messages_reserved-needs-owner = reserviertes Futter braucht einen owner; schreib "each", "smallest" oder "largest"
messages_not-in-twist = ein Extra kann { $key } nicht ändern, das bestimmt der Modus; lösche es, oder lösche twist = true
messages_endless-lives = mit endlos vielen Leben hört die Runde nie auf; ergänze time_limit_s, win_size, win_score oder win_when
messages_won-at-start = eine win_size von { $winSize } ist schon vor dem ersten Schritt erreicht; nimm mehr als length, also über { $length }
messages_unknown-arena =
    { GIVEN($suggestion) ->
        [yes] es gibt keine Arena namens { $name }; meinst du { $suggestion }?
       *[no] es gibt keine Arena namens { $name }; die Regelreferenz nennt alle
    }
messages_map-size = die Karte misst { $width }×{ $height }; sie braucht Felder, aber höchstens { $maxWidth }×{ $maxHeight }
messages_map-ragged = diese Reihe hat die Länge { $found }; mach { $expected } daraus, wie bei den anderen

messages_map-character =
    { $isSpace ->
        [yes] ein Leerzeichen ist in einer Karte kein Feld; zeichne jedes Bodenfeld als Punkt
       *[no]
            { $count ->
                [one] "{ $char }" bedeutet in einer Karte nichts; nimm . Boden, # Mauer, A–H Portale, > < ^ v Starts
               *[other] "{ $char }", { $count }-mal gezeichnet, bedeutet in einer Karte nichts; nimm . Boden, # Mauer, A–H Portale, > < ^ v Starts
            }
    }

messages_portal-unpaired =
    { $count ->
        [one] Portal { $letter } ist nur einmal gezeichnet; ein Portal hat genau zwei Enden
       *[other] Portal { $letter } ist { $count }-mal gezeichnet; ein Portal hat genau zwei Enden
    }
messages_too-few-starts = die Karte hat Starts für { $found } von { $needed } Plätzen; zeichne mehr oder setz max_players = { $found }
messages_start-blocked = eine Schlange der Länge { $length } passt nicht hinter diesen Start; räum den Boden dahinter frei oder verringere length
messages_starts-do-not-fit =
    { $seats ->
        [one] eine Schlange der Länge { $length } kann in der Arena { $arena } nicht starten; schaff mehr Raum oder verringere length
       *[other] { $seats } Schlangen der Länge { $length } können in der Arena { $arena } nicht starten; schaff mehr Raum oder verringere length oder max_players
    }

messages_at-outside = [{ $x }, { $y }] liegt außerhalb der Arena; die Felder gehen von [0, 0] bis [{ $lastX }, { $lastY }]

messages_at-on-wall = [{ $x }, { $y }] ist eine Mauer oder ein Portal; wähle ein Bodenfeld
messages_batch-no-settings = keine Einstellung für VIBORAS.bat gefunden; so eine Datei hat Zeilen wie set "StdFoods=1"
messages_batch-unknown-setting =
    { GIVEN($suggestion) ->
        [yes] unbekannte Einstellung { $name }; meinst du { $suggestion }?
       *[no] unbekannte Einstellung { $name }; sie ändert nichts am Spiel
    }
messages_batch-unknown-variable = unbekannte Variable { $name }; sie ist 0, wenn init sie nicht setzt
messages_batch-not-understood = diese Zeile ist unverständlich und wird übersprungen; gelesen werden nur set-Befehle und Kommentare
messages_batch-time = time geht nicht, weil ein Replay es nicht wiederholen könnte; nimm seconds oder random
messages_batch-not-constant = { $name } geht nicht in einem Wert, der beim Lesen der Datei feststeht; schreib eine Zahl
messages_batch-unused-boost = { $name } tut ohne dieses Futter nichts; setz { $foods } auf 1 oder mehr
