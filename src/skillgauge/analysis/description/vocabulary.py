"""Words that say little about what a skill does. Any form of an English word matches."""

GRAMMAR = """
a about above across after again against all along already also always am among an and another any anyone
are around as at be because been before being below between beyond both but by can cannot could did do does
doing don done down during e each eg either else especially etc even ever every everyone few for from further
g had has have having he her here his how however i ie if in including instead into is isn it its itself
just let like ll m may me might more most much must my never no nor not now of off on once one only onto or
other others our out over own per please quite rather re really s same shall she should simply since so some
someone such t than that the their them then there these they this those though through throughout to too
toward under unless until up upon us ve very via was we well were what whatever when whenever where wherever
whether which while who whose why will with within without would yet you your yourself
"""

# How a description speaks of itself and of being chosen.
ROUTING = """
activate applicable apply appropriate ask automatically call case claude codex description designed invoke
mention necessary need phrase proactively prompt relevant request require say situation skill trigger use
user want
"""

# Praise, and verbs and nouns that fit any skill.
FILLER = """
ability able accelerate accomplish achieve advanced aid aim allow amazing anything approach area aspect assist
assistance assistant awesome basic benefit best better bit boost boring broad broadly built capability capable
care carefully class collection come common companion complete complex comprehensive convenient cool crafted
cutting daily day deal dedicated deliver depth different diverse easier easiest easily easy edge effective
effectively efficiency efficient efficiently effortless effortlessly empower enable enhance ensure essential
everyday everything excellence excellent exceptional experience expert expertise extensive extremely
facilitate fast faster feature finish first flexible friendly functionality general generally generic get give
goal good great guidance guide handle handy hard help helper helpful high highly ideal important improve
incredible incredibly industry innovative insight intelligent intended intuitive job journey kind latest
leading level leverage life look lot love make manage many matter maximum meant misc miscellaneous modern
moment multiple neat new next nice numerous occasion offer operation optimal outcome overall part perfect
perform possible possibly potential powerful practice pro probably productive productivity professional proven
provide purpose quality quick quickly range reach ready real regular related reliable remarkable result
revolutionary rich robust save scenario seamless seamlessly several simple simplify smart smoothly solution
something sophisticated sort specialized standard stay streamline stuff success suite super supercharge
support take task tedious thing thorough time tip today tool toolkit top topic truly trust try type typical
ultimate unlock useful usual utility valuable value variety various versatile way welcome whatsoever whole
wide wonderful work workflow world years
"""

# They point at a subject, but at one that nearly every request shares.
BROAD = """
action activity agent ai answer app application change chat code coding computer content conversation create
data dev develop developer development doc document engineering file folder idea info information input
interaction issue item management message output people problem process program programming project query
question reply respond response run session software start step system team technical text turn write
"""

# In an opening, these tell where a skill came from and how good it is, not what it does.
PREAMBLE = """
adhere author available build built collaboration community company consistent contribute copyright count
department disclaimer engineer established evolving feedback find follow guideline hope important internal
introduce learned lesson library license maintain member methodology mind month note official ongoing
organization originally paced philosophy platform pleased principle proud read refine regularly release
reserved right single standard test thank update version
"""

# Chinese, Japanese and Korean are matched as substrings, or in Korean as the start of a word.
CJK_GRAMMAR = """
的时候 时候 時候 可以 能够 能夠 进行 進行 以及 或者 并且 一个
一個 一些 一款 这个 這個 这是 這是 所有 任何 任意 每个 每次
一切 全部 用于 用於 适用于 適用於 适用 適用 使用 用户 用戶 使用者
需要 想要 要求 请求 請求 提到 提及 触发 觸發 调用 技能 场景
場景 应该 必须 始终 总是 包括 通过 关于 什么 怎么 如何 一下 帮我 幫我 我们 是否 无论 本技能 该技能 旨在
我想 我要 给我 給我 这些 這些 这段 這段 这份 這份 哪些 一份 能不能 看看 然后 然後 已经 现在 没有 为什么
이거 이걸 그냥 지금 우리 내가 어떻게 싶어 싶은데 있어 같아 주세요
スキル ユーザー 場合 必要 利用 依頼 全て リクエスト
스킬 사용 필요 요청 모든 어떤 경우 위한 위해 대한 대해
통해 또는 그리고 항상 있는 있다 있습니다 합니다 입니다 한다 하는 해줘
"""
CJK_FILLER = """
帮助 幫助 帮忙 协助 協助 辅助 助手 工具 各种 各種 各类 多种
东西 東西 事情 事务 任务 任務 工作 处理 處理 有用 实用 實用 好用
强大 強大 全面 高效 效率 通用 相关 相關 功能 提供 支持 支援
提升 提高 完成 非常 智能 专业 專業 轻松 輕鬆 快速 更好 日常 解决
方案 最佳 实践 优秀 先进 方便 杂项 精心 打造 体验
便利 様々 色々 役立 手伝 作業 タスク ツール サポート
ヘルパー アシスタント 処理 強力 包括的 効率 汎用 関連 機能
도움 도와 돕 유용 다양 여러 작업 도구 처리 강력 포괄 효율 일반 관련 기능 제공 지원 도우미 업무 편리 것 가지
"""
CJK_BROAD = """
文档 文檔 文件 数据 數據 资料 資料 内容 內容 代码 代碼 项目
專案 问题 問題 信息 消息 对话 對話 会话 回答 回复 响应 编程 开发
開發 文本 系统 系統 开始 提问
文書 ドキュメント ファイル データ コード プロジェクト 質問 会話 メッセージ 情報
문서 파일 데이터 코드 프로젝트 질문 대화 메시지 정보 문제
"""

# Each line holds words that ask for the same thing.
SYNONYMS = """
create make build generate produce craft construct compose author write draft
fix repair mend resolve correct patch remedy troubleshoot debug
check verify validate inspect examine review audit assess evaluate analyze analyse critique
edit modify change alter update revise amend adjust tweak
delete remove erase purge drop wipe discard
find search locate lookup seek discover
fetch retrieve get obtain pull grab extract read
convert transform turn
summarize summarise summary condense recap digest synopsis tldr overview
improve enhance optimize optimise refine polish boost
merge combine join concatenate
deploy ship release publish launch rollout
show display view list
bug error defect fault issue problem glitch failure flaw mistake
image picture photo pic photograph img
chart graph plot visualization visualisation viz
slides deck presentation slideshow powerpoint ppt pptx keynote
spreadsheet sheet workbook worksheet excel xls xlsx
repository repo codebase
fast quick rapid speedy swift
创建 生成 制作 新建 建立 绘制 编写 撰写 作成 생성 작성 제작
检查 审查 审核 校验 验证 评审 確認 검토 점검 확인 검사
总结 摘要 概括 归纳 汇总 概要 要約 요약
查询 搜索 查找 检索 検索 검색 조회
"""

# Each line holds words that tell two otherwise equal skills apart.
CONTRASTS = """
staging production local remote
import export upload download
encode decode encrypt decrypt compress decompress
frontend backend client server mobile desktop
unit integration e2e
hourly weekly monthly quarterly annual
inbound outbound internal external public private
"""
