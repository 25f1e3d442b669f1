button =
    { $count ->
        [0] Telefony
       *[other] Telefony: { $count }
    }
heading = Graj telefonem

isOn = wł.
code = Kod QR z adresem

steps_0 = Połącz się z tą samą siecią Wi-Fi co ten komputer.
steps_1 = Zeskanuj kod lub wpisz adres i stuknij „Dołącz”.

network = Sieć
nobody = Żaden telefon jeszcze nie dołączył.
advice = Strona się nie otwiera? Przepuść Víboras przez zaporę albo zmień sieć. Wi-Fi dla gości często oddziela urządzenia.
noNetwork = Ten komputer nie jest w sieci domowej. Połącz go z Wi-Fi, którego używają telefony.

failed = Gra nie może użyć adresu { $address } ({ $reason }).
tryAgain = Spróbuj znowu
done = Gotowe
turnOff = Wyłącz telefony
unnamed = Telefon { $number }
remove = Usuń: { $who }

links_good = Telefon
links_slow = Słaby sygnał
links_lost = Brak sygnału

shiftsWith = { $down }{ "\u00A0" }zwalnia, { $up }{ "\u00A0" }przyspiesza
lostHint = Brak sygnału: obudź telefon
lost = { $who }: obudź telefon albo naciśnij klawisze swojego miejsca.
