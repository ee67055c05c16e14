"""One module and one prompt for each topic that a judge is asked about."""
