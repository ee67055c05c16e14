"""May a skill be installed, and at what trust tier?"""
