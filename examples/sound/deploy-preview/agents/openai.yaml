interface:
  display_name: Deploy a preview
  default_prompt: Use $deploy-preview to share this branch.
policy:
  allow_implicit_invocation: false
