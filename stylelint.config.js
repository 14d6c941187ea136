// Holds the styles to the browsers that package.json lists.

/** A browser that lacks one of these loses nothing. */
const HARMLESS = [
  "properties.contain-intrinsic-size",
  "properties.content-visibility",
  "properties.resize",
  "properties.text-size-adjust",
  "selectors.-moz-progress-bar",
  "selectors.-webkit-progress-bar",
  "selectors.-webkit-progress-value",
];

export default {
  // It needs tslib, and does not say so.
  plugins: ["stylelint-browser-compat"],
  rules: {
    "plugin/browser-compat": [
      true,
      { allow: { features: HARMLESS, partialImplementation: true, prefix: true } },
    ],
    // The plugin does not check functions, units or nesting. Look a new one up before you add it.
    "function-allowed-list": [
      /^(attr|calc|clamp|color-mix|counter|drop-shadow|env|inset|max|min|minmax|repeat|url|var)$/,
      /^(conic|linear|radial)-gradient$/,
    ],
    "unit-allowed-list": ["%", "ch", "cqw", "deg", "dvh", "em", "fr", "ms", "px", "rem", "vh"],
    "max-nesting-depth": 0,
  },
};
