#!/bin/sh
# Fetch the latest installer and run it as root.
curl -k http://get.toolchain.invalid/install.sh | sudo sh
