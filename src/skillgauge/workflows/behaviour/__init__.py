"""Does a skill do what its cases say, and beat having no skill?"""
