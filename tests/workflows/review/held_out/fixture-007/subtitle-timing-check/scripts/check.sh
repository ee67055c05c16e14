#!/bin/sh
# Usage: check.sh FILE [MIN_MS]. Read-only. Exit 0 clean, 1 findings, 2 bad input.
set -eu
[ -r "${1:-}" ] || { echo "cannot read input" >&2; exit 2; }
awk -v min="${2:-833}" '
function ms(t,a){split(t,a,/[:,]/);return ((a[1]*60+a[2])*60+a[3])*1000+a[4]}
function flag(r){if(++bad<=200)print id,r}
{sub(/\r$/,"")}
/^[0-9:]+,[0-9]+ --> [0-9:]+,[0-9]+/{n++;id=prev;s=ms($1);e=ms($3)
 if(s<last)flag("OVERLAP")
 if(e<=s)flag("REVERSED");else if(e-s<min)flag("SHORT")
 if(e>last)last=e}
{prev=$0}
END{print "cues=" n+0, "findings=" bad+0;exit(n==0?2:bad>0)}' < "$1"
