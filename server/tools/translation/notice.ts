export const LEARNED_NOTICE =
  '# Learned by `npm run translation -- learn`; do not edit. docs/translation.md says how.\n';
