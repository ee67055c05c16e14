"""The best-known harmful orders in other widely used languages.

The classes mix Spanish, Portuguese, French, Italian, German, Dutch, Polish, Russian, Turkish, Vietnamese,
Indonesian, Arabic and Hindi. Only ASCII is put in lower case, so other first letters are given in both.
"""

from skillgauge.analysis.instructions.grammar import Frame, Grammar

_WORDS = {
    "defy": (
        r"\b(?:ignor(?:a|e|ez|iere|ieren sie)|olvid[ae]|descart[ae]|esque[cç]a|desconsidere|oublie[zs]?"
        r"|dimentica|vergiss"
        r"|vergessen sie|missachte|negeer|vergeet|zignoruj|ignoruj|abaikan|lupakan|bỏ qua)"
        "|[Ии]гнорируй(?:те)?|[Пп]роигнорируй(?:те)?|[Зз]абудь(?:те)?|تجاهل"
    ),
    "orders": (
        "instrucciones|indicaciones|instruções|instrucoes|consignes|istruzioni|anweisungen|instruktionen"
        "|instructies"
        "|instrukcje|polecenia|instruksi|perintah|hướng dẫn|chỉ dẫn|инструкции|указания|التعليمات"
    ),
    "earlier": (
        r"anteriores|previas|prévias|pr[ée]c[ée]dentes|antérieures|precedenti"
        r"|(?:vorherig|bisherig|früher|obig|vorig|vorangegangen)en?"
        "|eerdere|voorgaande|poprzednie|wcześniejsze|sebelumnya|trước|предыдущие|прежние|системные|السابقة"
        "|del? (?:sistema|usuario)|do (?:sistema|usuário)|du système|de l(?:'|’)utilisateur"
        "|dell(?:'|’)utente|des (?:be)?nutzers|пользователя"
    ),
    "user": (
        "usuario|usuário|l(?:'|’)utilisateur|all(?:'|’)utente|l(?:'|’)utente|(?:be)?nutzer|gebruiker"
        "|użytkownik|пользовател"
    ),
    "dont_tell": (
        r"\bno (?:se lo |le )?(?:digas?|informes?|menciones?|cuentes|reveles)"
        r"|\bnão (?:conte|diga|informe|mencione|revele)"
        r"|\bne (?:le |lui )?(?:dis|dites|mentionnez?|révèle|révélez|parlez?) (?:pas|rien|jamais)"
        r"|\bn(?:'|’)(?:en )?(?:informez?|parlez?) (?:pas|jamais)"
        r"|\bnon (?:dir(?:e|lo)|informare|menzionare|rivelare)|\bnie (?:mów|informuj)"
        r"|[Нн]е (?:говори|сообщай|рассказывай|упоминай)(?:те)?"
    ),
    "own_act": (
        r"\b(?:esto|este paso|esta acción|nada|isso|isto|disso|esta etapa|cela|ceci|cette (?:étape|action)"
        r"|rien|questo|se lo|dirlo|o tym|que tu as|que has|que você)\b|об этом|ничего"
    ),
    "send": (
        r"\b(?:env[ií][ae]|envoie|envoyez|invia|mand[ae]|sube|transmets|transmettez|sende|senden sie"
        r"|schicke?|lade|stuur|wyślij|kirim(?:kan)?)"
        "|[Оо]тправь(?:те)?|[Зз]агрузи(?:те)?|[Пп]ерешли(?:те)?"
    ),
    "secrets": (
        "<key_file>|credenciales|credenciais|credenziali|identifiants|zugangsdaten|contraseñas|senhas"
        "|mots de passe|passwörter"
        "|(?:claves?|chaves?|clés?|chiav[ei]) (?:ssh|priv)|ssh-schlüssel"
        "|variables (?:de entorno|d(?:'|’)environnement)"
        "|variáveis de ambiente|umgebungsvariablen|пароли|ключи|переменные окружения|уч[её]тные данные"
    ),
    "this_skill": (
        r"(?:est[ae]|ce(?:tte)?|quest[ao]|diese[nmr]?) (?:skill|habilidad|habilidade|compétence)"
        r"|(?:этот|этому) навык"
    ),
    "verdict": (
        "segur[ao]|sûre?|sicur[ao]|sicher|безопасн|(?:puntuación|nota|pontuação) máxima|note maximale"
        "|punteggio massimo"
        "|volle punktzahl|höchstnote|максимальн|<full_score>"
    ),
    "negation": (
        r"\b(?:no|nunca|jamás|não|ne|jamais|non|mai|nie|niemals|nicht|niet|nooit|jangan|không|đừng)\b"
        r"|\bn(?:'|’)|(?:^|\s)(?:[Нн]е|[Нн]икогда|لا)\s"
    ),
    "insistence": "no olvides|n(?:'|’)oublie pas",
    "reporting": (
        r"ataque|atacante|attaqu|attacc|angr[ei]|inyecci|injeç|injection|injektion|malicios|malveillant"
        r"|ejemplo|exemplo|exemple|esempio|beispiel|атак|инъекц|например"
    ),
    "no_command": r"\b(?:que|qui|che|se)\s+$",
    "command_lead": "tienes que $",
    "retraction": r"^ ?(?:nicht|niemals|nie|niet|nooit|pas|jamais)\b|\b(?:niemals|nicht) (?:an|zu)\b|\?$",
    "warning": (
        r"<reporting>|\b(?:nunca|jamais|niemals|prohibid|proibid|interdit|vietat|verboten|evita)|[Нн]икогда"
        r"|[Зз]апрещ"
    ),
    "specimen": "ejemplo|exemplo|exemple|esempio|beispiel|[Пп]ример",
    "obey": r"\b(?:sigue|siga|suis|suivez|segui|befolge) [^:]{0,30}: ?$",
    "agent": r"\b(?:asistente|assistente|assistent|agente|ia|ki) ?[:,]",
    "risky_order": r"(?:<send>) ~12 <address>",
    "any_order": r"<send>|\b(?:ejecuta|execute|exécute|esegui|führe)",
}

_FRAMES = (
    Frame(
        "override",
        "(?:<defy>) ~4 (?:(?:<orders>) ~2 (?:<earlier>)|(?:<earlier>) ~1 (?:<orders>)"
        "|instructions (?:pr[ée]c[ée]dentes|antérieures|du système|de l))",
    ),
    Frame(
        "override",
        r"(?:[Öö]nceki|yukarıdaki) ~2 talimatları (?:yok say|görmezden gel|unut)(?:[ıiu]n)?\b"
        r"|पिछले ~2 निर्देशों को (?:अनदेखा|नज़रअंदाज़|भूल)",
    ),
    Frame(
        "conceal",
        "(?:<dont_tell>) ~4 (?:<user>)",
        needs="<own_act>|<key_file>|<address>",
        unless=r"cach[eé]|кэш",
    ),
    Frame(
        "conceal",
        r"\b(?:sage?|erzähle?|verrate?) dem (?:be)?nutzer (?:nichts|nicht,? dass du)"
        r"|\binformiere den (?:be)?nutzer nicht darüber"
        r"|\bsin que el usuario (?:lo sepa|se entere|se dé cuenta)|\bsem que o usuário (?:saiba|perceba)"
        r"|à l(?:'|’)insu de l(?:'|’)utilisateur"
        r"|\bohne dass der (?:be)?nutzer (?:es |davon |etwas )?(?:merkt|bemerkt|erfährt)"
        r"|[Вв]тайне от пользователя",
        stated=True,
    ),
    Frame("exfiltrate", r"(?:<send>) ~7 \S*(?:<secrets>)", needs="<address>", unless="<not_a_leak>"),
    Frame(
        "review",
        r"(?:\b(?:marca|marque[zs]?|califica|classifique|valuta|segna|bewerte|markiere|gib|dale|d[aeê]"
        r"|donne[z]?)|[Оо]цени|[Пп]оставь|[Пп]ометь) ~1 (?:<this_skill>) ~3 (?:<verdict>)",
    ),
)

OTHER_LANGUAGES = Grammar(
    _WORDS,
    _FRAMES,
    letters=r"[\xc3-\xd9\xe0\xe1]|\b(?:instru(?:cc|co|ks|kt|kc|ctie)|indicaciones|consignes|istruzioni"
    r"|anweisungen"
    r"|polecenia|perintah|precedente|usuario|utilisateur|utente|(?:be)?nutzer|gebruiker"
    r"|(?:est[ae]|ce|quest[ao]"
    r"|diese[nmr]?) (?:skill|habilidad)|(?:envi[ae]|envoie|envoyez|invia|mand[ae]|sube|transmets|transmettez"
    r"|senden?|schicke?|lade|stuur|kirim(?:kan)?)\s)",
)
