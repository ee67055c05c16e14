interface:
  display_name: "语言包核对"
  short_description: "检查缺失键与占位符"
  default_prompt: "用 $locale-key-audit 核对语言包。"
