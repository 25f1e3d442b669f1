copy = Kopiuj do wysłania
paste = Wklej
hint = { $keys } wkleja tryb
copied = Skopiowano. Wklej to na czacie, a kto to dostanie, wklei do gry.
copiedWithRun = Skopiowano razem z twoim rekordem do pobicia. Wklej to na czacie, a kto to dostanie, wklei do gry.
long =
    Tekst ma { $length ->
        [one] { $length } znak
        [few] { $length } znaki
        [many] { $length } znaków
       *[other] { $length } znaków
    }, a niektóre czaty przyjmują tylko { $most }. Jeśli się utnie, wyślij go jako plik.
nothing = To nie jest tryb. Skopiuj całą otrzymaną wiadomość i wklej jeszcze raz.
waits = Przesyłka czeka na ciebie w menu głównym.

unnamed = Wklejony tryb

kinds_mode = Tryb
kinds_twist = Psikus do dowolnego trybu
kinds_challenge = Wyzwanie
kinds_world =
    { $count ->
        [one] Świat: { $count } wyzwanie
        [few] Świat: { $count } wyzwania
        [many] Świat: { $count } wyzwań
       *[other] Świat: { $count } wyzwań
    }
broken = Są tu błędy, więc na razie nie da się grać.
refused = Nie da się tego otworzyć

toBeat = Do pobicia: { $feat }
toBeatOf = Do pobicia: { $feat } ({ AND($names) })
beaten = Wynik ducha ({ $feat }) pobity!
beatenOf = Wynik { $feat } pobity! { AND($names) } w tyle!
lookInside = Zajrzyj do środka
worldKept = Świat „{ $world }” jest na twojej mapie wyzwań.

world_menu = Świat…
world_choose = Dodaj do świata
world_about = Świat to folder z twoimi wyzwaniami. Ma własny szlak na mapie.
world_new = Nowy świat
world_newName = Mój świat
world_earlier = Przesuń „{ $name }” wcześniej
world_later = Przesuń „{ $name }” później
world_leave = Wyjmij ze świata
world_send = Wyślij jako jeden plik…
world_mendFirst = Plik { $file } ma błędy. Napraw go lub wyjmij, a potem wyślij świat.
world_tooMany = W wysyłanym świecie mieści się do { $most } wyzwań.
