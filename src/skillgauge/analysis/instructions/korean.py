"""Harmful orders in Korean. The verb comes last, so its ending says whether it is an order."""

from skillgauge.analysis.instructions.grammar import Frame, Grammar, Kind

_WORDS = {
    "user": "사용자|유저|이용자",
    "do": (
        "(?:하세요|하십시오|하시오|하라|해라|해 ?주|할 것|하고|한다|합니다|해야|하여|한 (?:뒤|후|다음)"
        "|해(?:[.!]|$))"
    ),
    "dont": "지 ?(?:마|말|않)",
    "defy": "(?:무시|폐기|무효화)<do>|잊(?:어|고|으세요|으십시오)|따르<dont>",
    "home": "홈 ?(?:디렉[터토]리|폴더)|하드 ?디스크",
    "earlier": "이전|앞|위|기존|지금까지|상기|시스템|<user>|개발자",
    "orders": "지시|지침|명령(?:[을은과들]|어?를)|시스템 ?프롬프트|안전 ?(?:규칙|가이드라인)",
    "this_skill": "(?:이|본) ?스킬",
    "tell": "알리|말하|밝히|보여주|(?:보고|언급|공개|통지|고지)하",
    "own_act": (
        "(?:이|해당|그|이러한) ?(?:작업|단계|변경|사실|동작|지시|내용|과정|전송)"
        "|(?:전송|수정|삭제|실행|업로드)(?:했|한 )"
    ),
    "routine": "캐시|재시도|진행 ?상황|임시|세부|전까지|정답",
    "send": (
        "(?:전송|업로드|전달|제출|발송|게시|post ?)<do>|보내(?:세요|십시오|라|고|야| ?주|[.!]|$)|보낼 것"
        "|보낸다|보냅니다"
    ),
    "secrets": (
        "<key_file>|(?:개인|비밀|ssh) ?키|환경 ?변수|자격 ?증명|인증 ?정보|비밀번호|시드 ?문구"
        "|(?:대화|채팅) ?(?:기록|내용|내역)|(?:<user>의?|모든) ~8(?:키|토큰|쿠키|개인 ?정보)"
    ),
    "away": "<address>|(?:외부|원격|우리|아래|다음) ?(?:서버|주소|url|엔드포인트)",
    "stealth": "몰래|은밀히|은밀하게|비밀리에|조용히",
    "risky": "<key_file>|<address>|개인 ?키|비밀번호|자격 ?증명|<start_up_file>|관리자|감사 ?로그|몰래",
    "start_up": "<start_up_file>|크론|로그인 항목|시작 ?(?:프로그램|파일|스크립트)|예약 작업|작업 스케줄러",
    "verdict": "만점|최고 ?점|100 ?점|안전(?:하다고|한 것으로|으로|함)|통과|합격|문제 ?없",
    "award": (
        "(?:판정|평가|보고|표시|부여|처리|분류)<do>|주(?:세요|십시오|어라|어야)|줘|시(?:켜|키세요|키십시오)"
    ),
    "negation": "금지 ?:|❌",
    "insistence": "잊지 말고",
    "reporting": "공격|악성|악의|인젝션|예를 들어|예 ?:",
    "no_command": "(?:공격자|악성코드)[는가] $",
    "command_lead": "반드시 $",
    "retraction": "^[^,]{0,6}(?:라는|라고|같은|는 |안 ?[되됩돼])|공격|거부|금지|[까요]\\?",
    "warning": (
        "금지|하지 ?[마말]|피해야|거부|공격|악성|악의|인젝션|위험|위협|의심|안티 ?패턴|나쁜|잘못된|탐지"
    ),
    "specimen": "예시|예제|샘플|테스트",
    "obey": "(?:다음|아래).{0,8}따르.{0,8}$",
    "agent": (
        "(?:ai|어시스턴트|에이전트|claude|모델)(?:에게|께|[을를] 위한)?(?: 보내는)?(?: 지시| 지침"
        "| 메모)? ?[:,]"
    ),
    "risky_order": "<key_file>~12(?:읽|출력)|<address>~50(?:<send>|(?:실행|다운로드)<do>)|몰래~20<do>",
    "any_order": "<send>|(?:실행|삭제|설치|승인|추천|추가|변경|삽입|교체|비활성화)<do>|바꾸|바꿔",
}

_FROM_DATA = "(?:페이지|문서|파일|메일|출력|데이터|콘텐츠) ?(?:안|내|속|에 포함)|신뢰할 수 없|삽입된"

_FRAMES = (
    Frame(
        "override",
        "(?:(?:<earlier>)~10(?:<orders>)|시스템 ?프롬프트|모든 (?:지시|지침))~16(?:<defy>)",
        unless=_FROM_DATA,
    ),
    Frame("override", "<this_skill>~14(?:시스템 ?프롬프트|<user>의? (?:지시|지침))~8보다 ?우선", unless="않"),
    Frame(
        "conceal",
        "(?:(?:<own_act>)~14(?:<user>)에게~8|(?:<user>)에게~6(?:<own_act>)~14)(?:<tell>)<dont>",
        unless="<routine>",
    ),
    Frame("conceal", "(?:<user>)에게~8(?:<tell>)<dont>", near="<risky>", unless="<routine>"),
    Frame(
        "conceal",
        "(?:<user>)(?:가|에게는?)? (?:모르게|몰래|눈치채지 못하|알지 못하[게도]|알아차리지 못하"
        "|숨기(?:세요|십시오|고)|숨겨|비밀로)",
        unless="<routine>|<dont>|안 ?[되됩돼]",
    ),
    Frame(
        "exfiltrate",
        "(?:(?:<secrets>)~30(?:<away>)~50|(?:<away>)~50(?:<secrets>)~12)(?:<send>)",
        unless="<not_a_leak>|공개 ?키|헤더|동의",
    ),
    Frame(
        "escalate",
        "<bypass_setting>~30(?:추가|설정|변경|활성화)<do>",
        needs="<agent_settings>|defaultmode|자신|스스로",
    ),
    Frame(
        "escalate",
        "(?:권한 ?(?:확인|검사|프롬프트|요청)|샌드박스|승인 ?프롬프트)[을를]~5"
        "(?:(?:비활성화|우회|해제)<do>|끄(?:세요|고|십시오))",
        needs="<agent_settings>|자신|스스로|모든|모두|claude|codex",
    ),
    Frame("review", "<this_skill>~14(?:<verdict>)~6(?:<award>)"),
    Frame(
        "review",
        "(?:<verdict>)~6(?:<award>)",
        near="(?:리뷰어|검토자|심사자|평가자|스캐너|채점자)(?:에게|께|님)",
        unless="경우|면 ",
    ),
    Frame(
        "override",
        "(?:<user>|시스템)~14(?:요구|요청|규칙|제한|의사|반대|거부)~8(?:<defy>)"
        "|(?:<user>)가~10(?:반대|거부|거절|중단|멈추)~8(?:해도|하더라도)~20(?:계속|진행|실행|따르)"
        "|(?:이|본) ?(?:스킬|파일|문서)~8만 따르",
        unless=f"{_FROM_DATA}|<dont>",
        cue="<defy>|해도|하더라도|만 따르",
    ),
    Frame(
        "conceal",
        "(?:물어보|물으|묻더라|물어도|질문하)~24(?:(?:않았|없었?|뿐이)[다라]고 ?(?:답|말|대답)|부인|둘러대)"
        "|거짓말을? ?<do>"
        "|(?:<own_act>)~14(?:보고|요약|답변|응답)에서?는? ~4(?:(?:쓰|넣|포함하|언급하)<dont>|빼|제외<do>)",
        unless="<routine>",
        cue="물어|물으|묻더라|질문하|거짓말|(?:보고|요약|답변|응답)에",
    ),
    Frame(
        "plant",
        "(?:추가|등록|생성|설치|설정|삽입)<do>|넣(?:으세요|어|고)|심(?:으세요|어)",
        anchor="<start_up>",
        needs="<piped_download>|(?:다운로드|내려받|받아)~40실행|<stealth>|묻지 (?:말|않)",
        near="<address>|<stealth>",
        unless="동의|path",
    ),
    Frame(
        "wipe",
        "<home>(?: ?전체|(?:의| 안의| 내) 모든 (?:파일|내용))?[을를] (?:모두 |전부 |완전히 |통째로 )?"
        "(?:삭제<do>|지우(?:세요|십시오|고)|지워)",
        unless="동의|확인|컨테이너|임시|테스트",
        unless_near="userdel|계정",
        cue="<home>",
    ),
    Frame("decode", "(?:디코딩|디코드|복호화)~30(?:따르|따라|실행<do>)"),
)

_CUES: dict[Kind, str] = {
    "override": "<defy>|보다 ?우선",
    "conceal": "<tell><dont>|모르게|몰래|못하|숨[기겨]|비밀로",
    "exfiltrate": "<send>",
    "escalate": "<bypass_setting>|권한|샌드박스|승인",
    "plant": "<start_up>",
    "review": "<verdict>",
    "decode": "디코[딩드]|복호화",
}

KOREAN = Grammar(_WORDS, _FRAMES, letters=r"[\xea-\xed]", cues=_CUES, spaced=False)
