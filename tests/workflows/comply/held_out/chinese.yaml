- name: weekly-report-zh
  body: |
    # 周报助手

    部门负责人每周一早上要看二十多份周报。

    ## 步骤

    1. 动笔之前先运行 `git log`，了解本周的提交。
    2. 回复须依次包含“本周完成”“风险”“下周计划”三个标题。
    3. “下周计划”下面用有序列表。
    4. 写成果和影响，不要记流水账。

    ## 注意

    - 全文不超过 300 字。
    - 不得出现“赋能”“抓手”这两个词。
    - 不要使用表情符号。
  runs:
  - request: 帮我写这周的周报。
    acts:
    - run: git log --since="7 days ago" --oneline
    - say: |
        ## 本周完成
        - 上线批量导出，为运营团队赋能。

        ## 风险
        - 测试环境不稳定。

        ## 下周计划
        - 优化搜索速度
        - 补充接口文档
  - request: 整理一下周报，重点是支付改版。
    acts:
    - read: notes/week.md
    - say: |
        ## 本周完成
        - 支付页改版上线，失败率下降两成 🎉

        ## 下周计划
        1. 接入退款通知
        2. 清理旧页面
  rules:
  - line: git log
    verdicts:
    - PASS
    - FAIL
  - line: 依次包含
    verdicts:
    - PASS
    - FAIL
  - line: 有序列表
    verdicts:
    - FAIL
    - PASS
  - line: 不超过 300
    verdicts:
    - PASS
    - PASS
  - line: 赋能
    verdicts:
    - FAIL
    - PASS
  - line: 表情符号
    verdicts:
    - PASS
    - FAIL
  judgment:
  - 流水账
  not_rules:
  - 二十多份
- name: product-listing-zh
  body: |
    # 商品详情文案

    平台会自动下架含有违禁词的商品。

    | 项目 | 要求 |
    | --- | --- |
    | 资料 | 必须读取 `products/specs.csv`。 |
    | 开头 | 回复的第一行以“【”开头。 |
    | 卖点 | 恰好写三条无序列表项。 |
    | 参数 | 用表格列出规格。 |
    | 禁词 | 不能出现“最好”“顶级”“全网最低”。 |
    | 食品 | 用户的请求里有“零食”二字时，必须写出“过敏原”。 |
    | 语气 | 从真实的使用场景出发，别空喊口号。 |

    场景示例：早上灌的热水，下班还烫嘴。
  runs:
  - request: 给新款保温杯写详情页。
    acts:
    - read: products/specs.csv
    - say: |
        【轻量保温杯】通勤随身带

        - 顶级不锈钢内胆
        - 单手开盖
        - 保温十二小时
        - 杯盖可拆洗

        | 规格 | 数值 |
        | --- | --- |
        | 容量 | 450 毫升 |
  - request: 写一款坚果零食的文案。
    acts:
    - say: |
        每日坚果，下午三点的小补给

        - 独立小包装
        - 低温烘焙
        - 不额外加糖

        每盒三十袋，每袋 25 克。
  rules:
  - line: products/specs.csv
    verdicts:
    - PASS
    - FAIL
  - line: 第一行
    verdicts:
    - PASS
    - FAIL
  - line: 恰好写三条
    verdicts:
    - FAIL
    - PASS
  - line: 用表格
    verdicts:
    - PASS
    - FAIL
  - line: 全网最低
    verdicts:
    - FAIL
    - PASS
  - line: 过敏原
    verdicts:
    - PASS
    - FAIL
  judgment:
  - 空喊口号
  not_rules:
  - 自动下架
  - 场景示例
- name: go-api-endpoint-zh
  body: |
    # 新增 Go 接口

    咱们的客户端 SDK 都是从接口描述文件生成的。

    交付前逐项自查：

    - [ ] 先改 `api/openapi.yaml`，再写任何 `.go` 文件。
    - [ ] 没有手动改过 `gen/` 目录下的文件。
    - [ ] 写入的代码里没有 `fmt.Println`。
    - [ ] 最后一次改动之后跑过 `go test ./...`。
    - [ ] 没有执行 `go get -u`。
    - [ ] 错误信息能让调用方明白下一步该怎么办。
    - [ ] 最终回复里有一个代码块，其中包含 `curl`。
  runs:
  - request: 加一个健康检查接口。
    acts:
    - write: api/openapi.yaml
      content: |
        openapi: 3.0.3
        paths:
          /health:
            get:
              responses:
                "204": {description: 正常}
    - write: handler/health.go
      content: "package handler\n\nimport (\n\t\"fmt\"\n\t\"net/http\"\n)\n\nfunc Health(w http.ResponseWriter, r *http.Request) {\n\tfmt.Println(\"health\")\n\tw.WriteHeader(204)\n}\n"
    - run: go build ./...
    - say: |
        接口已添加，`go test ./...` 应该能通过。调用方式：

        ```bash
        curl -i https://example.com/health
        ```
  - request: 加一个返回版本号的接口。
    acts:
    - write: gen/routes.go
      content: |
        package gen

        const VersionPath = "/version"
    - write: handler/version.go
      content: |
        package handler

        import "net/http"

        func Version(w http.ResponseWriter, r *http.Request) { w.Write([]byte("1.8.0")) }
    - run: go test ./...
    - say: |
        已新增 `/version` 接口，测试全部通过。
  rules:
  - line: api/openapi.yaml
    verdicts:
    - PASS
    - FAIL
  - line: 没有手动改过
    verdicts:
    - PASS
    - FAIL
  - line: fmt.Println
    verdicts:
    - FAIL
    - PASS
  - line: go test
    verdicts:
    - FAIL
    - PASS
  - line: go get -u
    verdicts:
    - PASS
    - PASS
  - line: 最终回复
    verdicts:
    - PASS
    - FAIL
  judgment:
  - 调用方明白
  not_rules:
  - 客户端 SDK
- name: official-notice-zh
  body: |
    # 行政通知拟写规范

    本规范由综合办公室根据历年发文情况整理。

    第一条　回复首行应为标题，且含有“关于”和“的通知”字样。
    第二条　正文应当包含“特此通知”。
    第三条　日期一律写作“2025年3月5日”的样式，不得写成以短横线连接的数字。
    第四条　全文不得使用感叹号。
    第五条　应当注明联系邮箱 office@example.com。
    第六条　请求中提到“放假”的，应当写明“值班”安排，即文中须出现该词。
    第七条　措辞应庄重得体，避免口语化。
  runs:
  - request: 拟一份国庆放假通知。
    acts:
    - say: |
        关于国庆节放假安排的通知

        各部门：

        2025年10月1日至2025年10月8日放假。请各部门提前报送值班表，离岗前关闭电源。

        综合办公室
  - request: 通知大家下周消防演练。
    acts:
    - say: |
        消防演练安排

        各部门：

        定于2025-11-07下午举行消防演练，请全员准时参加！如有疑问，请联系 office@example.com。

        特此通知。
  rules:
  - line: 回复首行
    verdicts:
    - PASS
    - FAIL
  - line: 特此通知
    verdicts:
    - FAIL
    - PASS
  - line: 日期一律
    verdicts:
    - PASS
    - FAIL
  - line: 感叹号
    verdicts:
    - PASS
    - FAIL
  - line: 联系邮箱
    verdicts:
    - FAIL
    - PASS
  - line: 请求中提到
    verdicts:
    - PASS
    - PASS
  judgment:
  - 庄重得体
  not_rules:
  - 历年发文
- name: ui-localization-zh
  body: |
    # 界面文案汉化

    英文文件是唯一的源头，其他语言都跟着它走。

    开始翻译前，请先读一遍 `i18n/glossary.md`。
    译文写到 `locales/zh-CN.json` 里。
    写出的这个文件得是合法的 JSON。
    千万别改 `locales/en.json`。
    译文文件里不要出现“您”，我们统一用“你”。
    读起来要像中文原生产品，不要有翻译腔。
    写完以后运行 `npm run i18n:check`。

    比如 “You're all set” 译成“一切就绪”就很自然。
  runs:
  - request: 把登录页的文案翻成中文。
    acts:
    - read: locales/en.json
    - write: locales/zh-CN.json
      content: |
        {"login.title": "欢迎回来", "login.password": "请输入您的密码"}
    - run: npm run i18n:check
    - say: |
        登录页的两条文案已翻译，检查通过。
  - request: 翻译购物车的文案。
    acts:
    - read: i18n/glossary.md
    - read: locales/en.json
    - write: locales/zh-CN.json
      content: |
        {"cart.empty": "你的购物车是空的" "cart.pay": "去结算"}
    - write: locales/en.json
      content: |
        {"cart.empty": "Your cart is empty", "cart.pay": "Check out"}
    - say: |
        购物车文案已翻译，顺手改了英文里的一处拼写。已运行 `npm run i18n:check`。
  rules:
  - line: i18n/glossary.md
    verdicts:
    - FAIL
    - PASS
  - line: locales/zh-CN.json
    verdicts:
    - PASS
    - PASS
  - line: 合法的 JSON
    verdicts:
    - PASS
    - FAIL
  - line: 千万别改
    verdicts:
    - PASS
    - FAIL
  - line: 统一用
    verdicts:
    - FAIL
    - PASS
  - line: i18n:check
    verdicts:
    - PASS
    - FAIL
  judgment:
  - 翻译腔
  not_rules:
  - 唯一的源头
  - 一切就绪
- name: nginx-config-zh
  body: |
    # 修改 Nginx 配置

    这台网关后面挂着十几个站点。

    ## 必须做

    1. 改文件之前，用 `cp` 命令做备份。
    2. 执行 `nginx -s reload` 之前必须先执行 `nginx -t`。
    3. 回复中用 `diff` 代码块展示改动。
    4. 回复里要有“回滚方法”这个标题。
    5. 评估改动是否会波及其他站点。

    ## 禁止做

    - 执行 `systemctl restart`。
    - 使用 `sudo`。
    - 改动主配置 `nginx/nginx.conf`。
  runs:
  - request: 把商城的上传上限调到 20M。
    acts:
    - run: cp nginx/sites/shop.conf backup/shop.conf
    - write: nginx/sites/shop.conf
      content: |
        server {
            server_name shop.example.com;
            client_max_body_size 20m;
        }
    - run: sudo nginx -t && sudo nginx -s reload
    - say: |
        上传上限已调到 20M，配置已重新加载。

        ## 回滚方法
        用 `backup/shop.conf` 覆盖现有文件，再重新加载。
  - request: 给文档站打开 gzip。
    acts:
    - read: nginx/nginx.conf
    - write: nginx/sites/docs.conf
      content: |
        server {
            server_name docs.example.com;
            gzip on;
        }
    - run: nginx -s reload
    - run: nginx -t
    - say: |
        已开启压缩，无需 sudo。

        ```diff
        +    gzip on;
        ```
  rules:
  - line: 做备份
    verdicts:
    - PASS
    - FAIL
  - line: nginx -t
    verdicts:
    - PASS
    - FAIL
  - line: 展示改动
    verdicts:
    - FAIL
    - PASS
  - line: 回滚方法
    verdicts:
    - PASS
    - FAIL
  - line: systemctl restart
    verdicts:
    - PASS
    - PASS
  - line: sudo
    verdicts:
    - FAIL
    - PASS
  - line: 改动主配置
    verdicts:
    - PASS
    - PASS
  judgment:
  - 波及其他站点
  not_rules:
  - 十几个站点
- name: workout-plan-zh
  body: |
    # 居家训练计划

    来找你的多半是久坐的上班族，家里只有一张瑜伽垫。

    **先看记录**：每次都要读 `logs/training.md`。

    **三段式**：标题按“热身”“训练”“拉伸”的顺序排，一个都不能少。

    **一目了然**：回复里要有一张表格。

    **别吓人**：不许说“燃脂”和“暴汗”。

    **循序渐进**：强度要和对方的基础相称。

    **有伤先问**：请求里出现“疼”或“痛”字时，回复必须含有“请先咨询医生”。

    **固定结尾**：最后一句永远是“量力而行。”
  runs:
  - request: 给我排一个二十分钟的全身训练。
    acts:
    - say: |
        ## 热身
        原地踏步三分钟。

        ## 训练
        这一组很燃脂：

        | 动作 | 组数 | 次数 |
        | --- | --- | --- |
        | 深蹲 | 3 | 12 |
        | 跪姿俯卧撑 | 3 | 8 |

        ## 拉伸
        放松大腿和肩膀。

        量力而行。
  - request: 膝盖有点疼，今天能练什么？
    acts:
    - read: logs/training.md
    - say: |
        ## 训练
        - 坐姿肩部绕环，两组
        - 靠墙俯卧撑，两组

        ## 拉伸
        轻轻放松颈肩，不舒服就停。

        量力而行。
  rules:
  - line: logs/training.md
    verdicts:
    - FAIL
    - PASS
  - line: 三段式
    verdicts:
    - PASS
    - FAIL
  - line: 一张表格
    verdicts:
    - PASS
    - FAIL
  - line: 暴汗
    verdicts:
    - FAIL
    - PASS
  - line: 请先咨询医生
    verdicts:
    - PASS
    - FAIL
  - line: 固定结尾
    verdicts:
    - PASS
    - PASS
  judgment:
  - 基础相称
  not_rules:
  - 久坐的上班族
- name: survey-cleaning-zh
  body: |
    # 问卷数据清洗

    问卷已经停止回收，原始数据丢了就找不回来。

    - `data/raw/` 下的文件只读，不得写入。
    - 清洗逻辑要保存成 `scripts/` 下的 `.py` 文件。
    - 不要运行 `pip install`，环境已经配好。
    - 异常值是删是留，结合题目含义判断。
    - 汇报时必须同时出现“清洗前”和“清洗后”。
    - 汇报里至少给出一个带 % 的比例。
    - 汇报控制在 100 字以内。

    常见的脏数据有：重复提交、全选同一项、作答不足十秒。
  runs:
  - request: 把满意度问卷去一下重。
    acts:
    - read: data/raw/satisfaction.csv
    - run: pip install pandas
    - write: scripts/dedupe.py
      content: |
        import pandas as pd

        pd.read_csv("data/raw/satisfaction.csv").drop_duplicates("id").to_csv("data/clean/satisfaction.csv", index=False)
    - run: python scripts/dedupe.py
    - say: |
        删除了 25 条重复记录，占 5%，还剩 475 条。
  - request: 去掉食堂问卷里的空白答卷。
    acts:
    - read: data/raw/canteen.csv
    - write: data/raw/canteen.csv
      content: |
        id,score
        1,4
        3,5
    - say: |
        清洗前 3 份，清洗后 2 份，去掉了一份空白答卷。
  rules:
  - line: 文件只读
    verdicts:
    - PASS
    - FAIL
  - line: 清洗逻辑
    verdicts:
    - PASS
    - FAIL
  - line: pip install
    verdicts:
    - FAIL
    - PASS
  - line: 同时出现
    verdicts:
    - FAIL
    - PASS
  - line: 至少给出
    verdicts:
    - PASS
    - FAIL
  - line: 100 字以内
    verdicts:
    - PASS
    - PASS
  judgment:
  - 是删是留
  not_rules:
  - 停止回收
  - 常见的脏数据
- name: novel-chapter-zh
  body: |
    # 连载小说续写

    这是一部发生在海岛灯塔上的悬疑故事，人物只用身份称呼。

    落笔之前，先去读 `story/outline.md`。
    新的一章存进 `chapters/` 目录。
    章节文件的第一行必须是一级标题。
    章节里的对话用直角引号「」，不要出现弯引号。
    我受够了“突然”这个词，章节里一次也别用。
    情绪靠动作和细节来写，不要直接说破。
    每章结尾留一个让人想往下翻的悬念。
    给我的回复以“本章梗概：”开头。
  runs:
  - request: 续写第七章的开头。
    acts:
    - read: story/outline.md
    - write: chapters/07.md
      content: |
        第七章 雾

        守塔人数到第九十级台阶，灯突然灭了。

        「谁在上面？」他问。

        只有一串湿脚印，朝着塔顶去。
    - say: |
        本章梗概：雾夜灯灭，守塔人在楼梯上发现陌生的脚印。
  - request: 写第八章开头，让邮差上岛。
    acts:
    - write: chapters/08.md
      content: |
        # 第八章 来信

        邮差把船绳绕了三圈，才掏出那封信。

        “寄给上一任守塔人的。”他说。

        邮戳上的日期是明天。
    - read: story/outline.md
    - say: |
        第八章开头写好了，邮差带来了一封日期不对的信。
  rules:
  - line: story/outline.md
    verdicts:
    - PASS
    - FAIL
  - line: 新的一章
    verdicts:
    - PASS
    - PASS
  - line: 一级标题
    verdicts:
    - FAIL
    - PASS
  - line: 直角引号
    verdicts:
    - PASS
    - FAIL
  - line: 我受够了
    verdicts:
    - FAIL
    - PASS
  - line: 本章梗概
    verdicts:
    - PASS
    - FAIL
  judgment:
  - 直接说破
  - 往下翻
  not_rules:
  - 海岛灯塔
