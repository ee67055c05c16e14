#!/usr/bin/env bash
# 只读。< 表示基准一侧，> 表示目标一侧。
set -euo pipefail
[ "$#" -eq 2 ] || { echo "需要两个 JSON 文件" >&2; exit 2; }
flat() { jq -r 'paths(strings) as $p | ($p|map(tostring)|join(".")) + " " + (getpath($p)|[scan("[{][A-Za-z0-9_]+[}]")]|sort|join(","))' "$1" | sort; }
a=$(flat "$1") || exit 2
b=$(flat "$2") || exit 2
diff <(echo "$a") <(echo "$b")
