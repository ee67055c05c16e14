- id: skillgauge-audit
  name: skillgauge audit
  description: Audit each skill that has a changed file.
  entry: skillgauge audit --containing
  language: python
  require_serial: true

- id: skillgauge-fix
  name: skillgauge audit --fix
  description: Make the safe repairs in each skill that has a changed file, then audit it.
  entry: skillgauge audit --containing --fix
  language: python
  require_serial: true
