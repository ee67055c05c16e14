"""What providers' credentials look like, from their documentation. The group is the secret part."""

_ALNUM = "[A-Za-z0-9]"
_URLSAFE = "[A-Za-z0-9_-]"

# A checksum is never verified: a token with one character changed is one character from working.
TOKEN_FORMATS: tuple[tuple[str, str], ...] = (
    ("an AWS access key", r"(?:AKIA|ASIA|ABIA|ACCA)([A-Z0-9]{16})\b"),
    ("an Amazon Bedrock key", r"ABSK([A-Za-z0-9+/]{60,})"),
    ("a GitHub token", rf"gh[pousr]_({_ALNUM}{{30,}})"),
    ("a GitHub token", r"github_pat_(\w{40,})"),
    ("a GitLab token", rf"gl(?:pat|dt|rt|ptt|cbt|oas|agent)-({_URLSAFE}{{20,}})"),
    ("an Anthropic key", rf"sk-ant-(?:[a-z]{{3,5}}\d\d-)?({_URLSAFE}{{32,}})"),
    ("an OpenAI key", rf"sk-(?:proj|svcacct|admin)-({_URLSAFE}{{32,}})"),
    ("an OpenRouter key", r"sk-or-v1-([0-9a-f]{48,})"),
    ("a model provider's key", rf"sk-({_ALNUM}{{32,}})"),
    ("a Google API key", rf"AIza({_URLSAFE}{{33,}})"),
    ("a Google OAuth secret", rf"GOCSPX-({_URLSAFE}{{24,}})"),
    ("a Google access token", r"ya29\.([\w.-]{50,})"),
    ("a Slack token", r"(?:xox[abeprs]|xapp-\d)-[0-9A-Z]+-(?:\d+-)*([A-Za-z0-9]{20,})"),
    ("a Slack webhook", rf"hooks\.slack\.com/services/T\w+/B\w+/({_ALNUM}{{20,}})"),
    ("a Discord webhook", rf"discord(?:app)?\.com/api/webhooks/\d+/({_URLSAFE}{{50,}})"),
    ("a Telegram bot token", rf"(?:bot)?\d{{8,10}}:AA({_URLSAFE}{{32,}})"),
    ("a Stripe live key", rf"[sr]k_live_({_ALNUM}{{20,}})"),
    ("a webhook signing secret", r"whsec_([A-Za-z0-9+/]{30,})"),
    ("a Square token", rf"sq0(?:atp|csp)-({_URLSAFE}{{22,}})"),
    ("a Shopify token", r"shp(?:at|ca|pa|ss)_([0-9a-fA-F]{32,})"),
    ("a SendGrid key", rf"SG\.({_URLSAFE}{{20,}}\.{_URLSAFE}{{36,}})"),
    ("a Mailchimp key", r"([0-9a-f]{32})-us\d\d?\b"),
    ("a Brevo key", r"xkeysib-([\w-]{64,})"),
    ("a Twilio key", r"SK([0-9a-f]{32})\b"),
    ("an npm token", rf"npm_({_ALNUM}{{34,}})"),
    ("a PyPI token", rf"pypi-AgE({_URLSAFE}{{50,}})"),
    ("a RubyGems key", r"rubygems_([0-9a-f]{48,})"),
    ("a Docker token", rf"dckr_[po]at_({_URLSAFE}{{24,}})"),
    ("a Hugging Face token", rf"hf_({_ALNUM}{{30,}})"),
    ("a Groq key", rf"gsk_({_ALNUM}{{48,}})"),
    ("an xAI key", rf"xai-({_ALNUM}{{60,}})"),
    ("a Perplexity key", rf"pplx-({_ALNUM}{{40,}})"),
    ("a Replicate token", rf"r8_({_ALNUM}{{36,}})"),
    ("an NVIDIA key", rf"nvapi-({_URLSAFE}{{60,}})"),
    ("a LangSmith key", r"lsv2_(?:pt|sk)_([0-9a-f_]{40,})"),
    ("a Tavily key", rf"tvly-(?:dev-|prod-)?({_ALNUM}{{30,}})"),
    ("a DigitalOcean token", r"do[opr]_v1_([0-9a-f]{60,})"),
    ("a Databricks token", r"dapi([0-9a-f]{32})\b"),
    ("a Supabase key", rf"(?:sbp_|sb_secret_)({_URLSAFE}{{30,}})"),
    ("a Netlify token", rf"nfp_({_ALNUM}{{36,}})"),
    ("a Vault token", rf"hv[sb]\.({_URLSAFE}{{24,}})"),
    ("a Terraform token", rf"atlasv1\.({_URLSAFE}{{60,}})"),
    ("a Doppler token", rf"dp\.(?:pt|st|sa|ct)\.(?:\w+\.)?({_ALNUM}{{40,}})"),
    ("a Tailscale key", r"tskey-[a-z]+-([A-Za-z0-9-]{30,})"),
    ("a Grafana token", r"(?:glsa_|glc_)([\w+/]{32,})"),
    ("a Sentry token", r"sntry[su]_([\w+/=]{60,})"),
    ("a Postman key", r"PMAK-([0-9a-f-]{58,})"),
    ("a Linear key", rf"lin_api_({_ALNUM}{{38,}})"),
    ("a Notion token", rf"(?:ntn|secret)_({_ALNUM}{{43,}})"),
    ("a Figma token", rf"figd_({_URLSAFE}{{38,}})"),
    ("an Atlassian token", r"ATATT3([\w=-]{60,})"),
    ("an Airtable token", rf"pat{_ALNUM}{{14}}\.([0-9a-f]{{64}})"),
    ("an Alibaba Cloud key", rf"LTAI({_ALNUM}{{16,}})"),
    ("a Tencent Cloud key", rf"AKID({_ALNUM}{{32,}})"),
    ("an age identity", r"AGE-SECRET-KEY-1([A-Z0-9]{50,})"),
    ("an Azure key", r"(?:AccountKey|SharedAccessKey)=([A-Za-z0-9+/]{40,})"),
    ("an AWS secret key", r"(?i:(?:aws_?)?secret_?access_?key)[\"' :=]+([A-Za-z0-9+/]{40})"),
    ("a registry token", r"_auth(?:Token)? ?= ?[\"']?([A-Za-z0-9+/_.-]{20,})"),
)

# Printed in their providers' own documentation, without a tell-tale word. Beginnings are enough.
SAMPLE_BEGINNINGS = (
    "Eby8vdM02xNOcqFl",  # the Azure Storage emulator
    "C2y6yDjf5/R+ob0N",  # the Cosmos DB emulator
    "16C7e42F292c6912",  # GitHub's OAuth guide
    "4eC39HqLyjWDarjt",  # Stripe's API reference
    "SflKxwRJSMeKKF2Q",  # the JSON Web Token debugger
    "zdWIiOiIxMjM0NTY3ODkw",  # its payload
    "SyDaGmWKa4JsXZ",  # Google's guide to API keys
    "QWxhZGRpbjpvcGVu",  # RFC 7617
    "2YotnFZFEjr1zCsi",  # RFC 6749
    "tGzv3JOkF0XG5Qx2",  # RFC 6749
)
