// The game draws by itself where WebGL is emulated. This makes the emulator pass for a card.
export const WITH_WEBGL = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"];

export const passForGraphicsCard = (page) =>
  page.evaluateOnNewDocument(() => {
    const get = WebGLRenderingContext.prototype.getExtension;
    WebGLRenderingContext.prototype.getExtension = function (name) {
      return name === "WEBGL_debug_renderer_info" ? null : get.call(this, name);
    };
  });
