"""May this skill be merged?"""
