"""Does a skill fire on the requests that it should, and only on those?"""
