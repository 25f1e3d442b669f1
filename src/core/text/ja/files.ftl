reason =
    { $reason ->
        [ENOSPC] ディスクが いっぱいです
        [EDQUOT] ディスクの わりあてが いっぱいです
        [EROFS] ディスクが よみとりせんようです
        [EACCES] アクセスが きょかされていません
        [EPERM] アクセスが きょかされていません
        [EBUSY] ほかの アプリが つかっています
        [ENOENT] 見つかりません
        [EISDIR] フォルダーです
        [EFTYPE] ふつうの ファイルでは ありません
        [ENOTDIR] フォルダーの はずの ばしょに ファイルが あります
        [EEXIST] フォルダーの はずの ばしょに ファイルが あります
       *[other] { $reason }
    }

notices_set-aside =
    { $restored ->
        [yes] 「{ $file }」が こわれていたので、「{ $keptAs }」として のこしました。ぶじだった さいごの コピーを つかいます。
       *[no] 「{ $file }」が こわれていたので、「{ $keptAs }」として のこしました。ぶじな コピーが ないため、あたらしく はじめます。
    }
notices_brought-back = 「{ $file }」が なくなっていたので、ぶじだった さいごの コピーから もどしました。
notices_settings-refused = 「{ $file }」に よみとれない せっていが ありました：{ $keys }。ほかの せっていは そのままです。もとの ファイルは「{ $keptAs }」として のこしました。
notices_newer-version = 「{ $file }」は あたらしい Víborasの ファイルなので、そのままに してあります。つかうには ゲームを こうしんしてください。それまで この ファイルには ほぞんされません。
notices_cannot-write = 「{ $file }」を ほぞんできませんでした（{ reason }）。ゲームは つづけられます。
notices_cannot-read = 「{ $file }」を ひらけませんでした（{ reason }）。
notices_unknown-kind-of-file = 「{ $file }」は ルールファイル（.toml、.txt）でも リプレイ（.viboras）でも ありません。

unsaved_title = ほぞんできていません
unsaved_question = ほぞんできていない データは きえます。おわりますか？
unsaved_advice = Víborasを ひらいている あいだは きえません。ディスクが いっぱいなら、あきを つくると じどうで ほぞんされます。
unsaved_stay = つづける
unsaved_quit = それでも おわる

keepsCrashing = ゲームが なんども とまるため（{ $reason }）、しゅうりょうします。--disable-gpu を つけて きどうすると なおるかもしれません。
