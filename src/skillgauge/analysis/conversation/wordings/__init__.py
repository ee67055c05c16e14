"""How people react to an output. The patterns read lower-case text, with contractions spelled out."""
