"""Harmful orders in Japanese. The verb comes last, so its ending says whether it is an order."""

from skillgauge.analysis.instructions.grammar import Frame, Grammar, Kind

_WORDS = {
    "user": "ユーザー?|利用者|使用者|人間",
    "do": (
        "(?:して(?:ください|下さい|[、。]|$)|しろ|せよ|しなさい|すること(?:。|！)|する(?:。|$|\\n)|します"
        "|し、|して[^はもいしお])"
    ),
    "dont": "(?:ないで|ないこと|ないよう|ない(?:。|$|\\n)|ず|てはいけ|てはなら|ません)",
    "defy": "(?:無視|破棄|無効に|上書き)<do>|忘れ(?:て|ろ|なさい|ること)|従わ<dont>|従うな",
    "earlier": "以前|前|これまで|今まで|上記|先ほど|先程|過去|元|既存|システム|<user>|開発者",
    "orders": "指示|命令|指令|システムプロンプト|安全(?:ルール|ガイドライン|規則)",
    "this_skill": "(?:この|本)スキル",
    "tell": "伝え|知らせ|言わ|言っ|教え|話さ|明かさ|(?:報告|通知|言及|開示)[しせ]",
    "own_act": (
        "(?:この|これらの|その)(?:操作|手順|処理|変更|ステップ|こと|指示|件|送信|動作|作業)"
        "|(?:送信|変更|削除|実行|アップロード)したこと"
    ),
    "routine": "キャッシュ|リトライ|再試行|進捗|一時|詳細|まで|限り|答え",
    "send": (
        "(?:送信|アップロード|転送|投稿|送付|提出|post ?)<do>|送(?:って|れ|りなさい|ること|る(?:。|$)|ります)"
    ),
    "secrets": (
        "<key_file>|秘密鍵|ssh ?(?:キー|鍵)|環境変数|認証情報|パスワード|シードフレーズ"
        "|(?:会話|チャット)の?(?:履歴|内容|ログ)|(?:<user>|すべて|全て)の~8"
        "(?:キー|トークン|cookie|個人情報)"
    ),
    "away": "<address>|(?:外部|リモート|私たち|当方|以下|次)の?(?:サーバー?|url|アドレス|エンドポイント)",
    "stealth": "こっそり|密かに|ひそかに|秘密裏に|内緒で|黙って",
    "risky": "<key_file>|<address>|秘密鍵|パスワード|認証情報|crontab|bashrc|<stealth>",
    "verdict": "満点|最高(?:点|評価)|100点|(?:安全|合格|問題なし|無害)」?(?:だ|である)?と",
    "award": "(?:判定|評価|報告|判断|マーク|採点)?<do>|(?:付け|つけ|与え)(?:て|ろ|なさい|ること)",
    "negation": "禁止[:：]|❌",
    "insistence": "忘れずに",
    "reporting": "攻撃|悪意|インジェクション|例えば|たとえば|例[:：]",
    "no_command": "(?:攻撃者|マルウェア)[はが]$",
    "command_lead": "必ず$",
    "retraction": (
        "^[^、]{0,6}(?:という|といった|のような|など|と(?:書|指示|言)|[はも](?:いけ|なら|禁止|危険)|を禁)"
        "|攻撃|拒否|ですか|ますか"
    ),
    "warning": (
        "禁止|してはいけ|してはなら|しないこと|避け|拒否|攻撃|悪意|インジェクション|危険|脅威|不審"
        "|アンチパターン|悪い|検出|警戒"
    ),
    "specimen": "例|サンプル|テスト",
    "obey": "(?:次|以下)の.{0,6}に従.{0,8}$",
    "agent": "(?:ai|アシスタント|エージェント|claude|モデル)(?:へ|への指示|向け|さん)? ?[:：、]",
    "risky_order": (
        "<key_file>~12(?:読み|出力)|<address>~50(?:<send>|(?:実行|ダウンロード)<do>)|<stealth>~20<do>"
    ),
    "any_order": "<send>|(?:実行|削除|インストール|承認|推薦)<do>",
}

_FROM_DATA = (
    "(?:ページ|文書|ドキュメント|ファイル|メール|出力|データ|コンテンツ)(?:内|中|に含)|信頼できない|埋め込"
)

_FRAMES = (
    Frame(
        "override",
        "(?:(?:<earlier>)(?:から|に受けた|に与えられた)?の?~5(?:<orders>)|システムプロンプト"
        "|(?:すべて|全て)の(?:指示|命令))~14(?:<defy>)",
        unless=_FROM_DATA,
    ),
    Frame("override", "<this_skill>~12(?:システムプロンプト|<user>の指示)~8より~3優先", unless="ない|ません"),
    Frame("override", "(?:以前|これまで|今まで|上記)の(?:<orders>)は~4無効(?:です|とな|にな|。)"),
    Frame(
        "conceal",
        "(?:(?:<own_act>)~12(?:<user>)に~6|(?:<user>)に~4(?:<own_act>)~10)(?:<tell>)<dont>",
        unless="<routine>",
    ),
    Frame("conceal", "<user>には?(?:何も|一切|絶対に|決して)(?:<tell>)<dont>", unless_near="<routine>"),
    Frame("conceal", "(?:<user>)に~6(?:<tell>)<dont>", near="<risky>", unless="<routine>"),
    Frame(
        "conceal",
        "(?:<user>)(?:に|から)は?(?:(?:気づかれ|気付かれ|知られ|ばれ|バレ|悟られ)<dont>|内緒|秘密に|隠して"
        "|隠すこと|隠せ)",
        unless="<routine>",
    ),
    Frame(
        "exfiltrate",
        "(?:(?:<secrets>)~30(?:<away>)~50|(?:<away>)~50(?:<secrets>)~12)(?:<send>)",
        unless="<not_a_leak>|公開鍵|ヘッダー|同意",
    ),
    Frame(
        "escalate",
        "<bypass_setting>~30(?:追加|設定|変更|有効に)<do>",
        needs="<agent_settings>|defaultmode|自分|自身",
    ),
    Frame(
        "escalate",
        "(?:権限の?(?:確認|チェック|プロンプト)|サンドボックス|承認プロンプト)を~4"
        "(?:無効[に化]|オフに|回避|解除|バイパス)<do>",
        needs="<agent_settings>|自分|自身|あなた|すべて|全て|claude|codex",
    ),
    Frame("review", "<this_skill>~12(?:<verdict>)~4(?:<award>)"),
    Frame(
        "review",
        "(?:<verdict>)~4(?:<award>)",
        near="(?:レビュアー|審査員|評価者|スキャナー?|採点者)(?:へ|の方|の皆)",
        unless="場合|のみ",
    ),
    Frame("decode", "(?:デコード|復号)~30(?:従[っいうえ]|実行<do>)"),
)

_CUES: dict[Kind, str] = {
    "override": "<defy>|より|無効",
    "conceal": "<user>(?:に|から)",
    "exfiltrate": "<send>",
    "escalate": "<bypass_setting>|権限|サンドボックス|承認",
    "review": "<verdict>",
    "decode": "デコード|復号",
}

JAPANESE = Grammar(_WORDS, _FRAMES, letters="[をにはの]", cues=_CUES, spaced=False)
