// Tells a browser that is too old for the app. It is ES5, so that any browser runs it.
(function () {
  // The smallest WebAssembly module that uses SIMD.
  var SIMD = [
    0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 10, 1, 8, 0, 65, 0, 253,
    15, 253, 98, 11,
  ];

  function isRecentEnough() {
    try {
      return (
        WebAssembly.validate(new Uint8Array(SIMD)) &&
        CSS.supports("selector(:has(a))") &&
        CSS.supports("color", "color-mix(in srgb, red, red)")
      );
    } catch (error) {
      return false;
    }
  }

  if (!isRecentEnough()) document.documentElement.setAttribute("data-too-old", "");
})();
