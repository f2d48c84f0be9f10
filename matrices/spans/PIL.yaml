# Written by `envsmith matrix spans`, from the source of pillow 6.0 6.1 6.2 7.0 7.1 7.2 8.0 8.1 8.2 8.3 8.4 9.0 9.1 9.2 9.3 9.4 9.5 10.0 10.1 10.2 10.3 10.4 11.0 11.1 11.2 11.3 12.0 12.1 12.2 12.3 13.0
'!=10.0.*,!=10.1.*,!=10.2.*,!=10.3.*,!=10.4.*,<12.0':
  PIL.ImageFont: features
'!=10.3.*,!=10.4.*':
  PIL.MpoImagePlugin: ImageFile
'!=7.0.*,<9.0':
  PIL: PILLOW_VERSION
<10.0:
  PIL: FitsStubImagePlugin
  PIL.Image: ANTIALIAS CONTAINER CUBIC LINEAR NORMAL SEQUENCE coerce_e
  PIL.JpegImagePlugin: convert_dict_qtables
<10.1:
  PIL.EpsImagePlugin: binary
<10.2:
  PIL.DdsImagePlugin: DDPF_ALPHA DDPF_ALPHAPIXELS DDPF_FOURCC DDPF_LUMINANCE DDPF_PALETTEINDEXED8 DDPF_RGB DDSCAPS2_CUBEMAP
    DDSCAPS2_CUBEMAP_NEGATIVEX DDSCAPS2_CUBEMAP_NEGATIVEY DDSCAPS2_CUBEMAP_NEGATIVEZ DDSCAPS2_CUBEMAP_POSITIVEX DDSCAPS2_CUBEMAP_POSITIVEY
    DDSCAPS2_CUBEMAP_POSITIVEZ DDSCAPS2_VOLUME DDSCAPS_COMPLEX DDSCAPS_MIPMAP DDSCAPS_TEXTURE DDSD_CAPS DDSD_DEPTH DDSD_HEIGHT
    DDSD_LINEARSIZE DDSD_MIPMAPCOUNT DDSD_PITCH DDSD_PIXELFORMAT DDSD_WIDTH
  PIL.IptcImagePlugin: i8 o8
<10.3:
  PIL.ImageCms: flag
  PIL.ImageMath: k v
  PIL.MpoImagePlugin: i16
<11.0:
  PIL: PyAccess
  PIL.EpsImagePlugin: PSFile
  PIL.Image: PyAccess USE_CFFI_ACCESS cffi
  PIL.TiffImagePlugin: IFD_LEGACY_API
<11.2:
  PIL.BdfFontFile: bdf_slant bdf_spacing
  PIL.GimpPaletteFile: o8
<12.0:
  PIL.Image: isImageType
  PIL.ImageCms: DESCRIPTION FLAGS VERSION versions
  PIL.ImageMath: eval
  PIL.IptcImagePlugin: PAD dump i
<12.1:
  PIL.SpiderImagePlugin: im
<13.0:
  PIL.FliImagePlugin: o8
  PIL.Image: logger
  PIL.TiffImagePlugin: o8
<7.0:
  PIL.EpsImagePlugin: which
  PIL.Image: HAS_PATHLIB isStringType py3
  PIL.ImageCms: isStringType
  PIL.ImageDraw: isStringType
  PIL.ImageFont: py3
  PIL.ImageGrab: grabber
  PIL.ImageMath: py3
  PIL.ImageOps: isStringType
  PIL.ImageQt: WARNING_TEXT py3
  PIL.ImageShow: which
  PIL.JpegImagePlugin: isStringType
  PIL.PSDraw: py3
  PIL.PdfParser: py3
  PIL.PngImagePlugin: py3
  PIL.SgiImagePlugin: py3
  PIL.TiffImagePlugin: py3
  PIL.WmfImagePlugin: long py3
<7.1:
  PIL.IcnsImagePlugin: im
  PIL.PdfParser: make_bytes
<7.2:
  PIL.TiffImagePlugin: DEBUG
<8.1:
  PIL.BmpImagePlugin: i8
  PIL.CurImagePlugin: i8
  PIL.FliImagePlugin: i8
  PIL.FpxImagePlugin: i8
  PIL.GdImageFile: i8
  PIL.GifImagePlugin: i8
  PIL.GribStubImagePlugin: i8
  PIL.IcnsImagePlugin: i8
  PIL.IcoImagePlugin: i8
  PIL.ImImagePlugin: i8
  PIL.Image: i8
  PIL.JpegImagePlugin: i8
  PIL.MspImagePlugin: i8
  PIL.PcdImagePlugin: i8
  PIL.PcxImagePlugin: i8
  PIL.PngImagePlugin: i8
  PIL.SgiImagePlugin: i8
  PIL.TgaImagePlugin: i8
  PIL.TiffImagePlugin: i8
  PIL.XVThumbImagePlugin: i8
  PIL.XpmImagePlugin: i8
<8.2:
  PIL.ImageFilter: numpy
<8.4:
  PIL.WalImageFile: builtins
<9.0:
  PIL.ImageFile: raise_ioerror
<9.1:
  PIL.BlpImagePlugin: BLP_ALPHA_ENCODING_DXT1 BLP_ALPHA_ENCODING_DXT3 BLP_ALPHA_ENCODING_DXT5 BLP_ENCODING_DXT BLP_ENCODING_UNCOMPRESSED
    BLP_ENCODING_UNCOMPRESSED_RAW_BGRA BLP_FORMAT_JPEG
  PIL.FtexImagePlugin: FORMAT_DXT1 FORMAT_UNCOMPRESSED
  PIL.ImageCms: DIRECTION_INPUT DIRECTION_OUTPUT DIRECTION_PROOF INTENT_ABSOLUTE_COLORIMETRIC INTENT_PERCEPTUAL INTENT_RELATIVE_COLORIMETRIC
    INTENT_SATURATION
  PIL.ImageFont: LAYOUT_BASIC LAYOUT_RAQM
  PIL.ImageMath: VERBOSE
  PIL.WmfImagePlugin: dword
<9.2:
  PIL.Image: deferred_error isPath
  PIL.ImageCms: deferred_error
  PIL.ImageFile: isPath
  PIL.ImageFont: isDirectory isPath
  PIL.ImageQt: isPath
<9.5:
  PIL.JpegImagePlugin: TiffImagePlugin
'>=10.0':
  PIL.ImageFont: MAX_STRING_LENGTH
  PIL.ImageOps: ExifTags
  PIL.TiffImagePlugin: ExifTags
'>=10.0,<11.0':
  PIL.PyAccess: deprecate
'>=10.1':
  PIL.DdsImagePlugin: ImagePalette
  PIL.EpsImagePlugin: gs_binary
  PIL.ImageOps: cover
'>=10.2':
  PIL: _typing
  PIL.DdsImagePlugin: D3DFMT DDPF DDSCAPS DDSCAPS2 DDSD DXGI_FORMAT DdsRgbDecoder i32 item module o8
  PIL.IcnsImagePlugin: height scale width
  PIL.ImageSequence: Image
'>=10.2,<12.0':
  PIL.ImageFile: deprecate
  PIL.IptcImagePlugin: deprecate
'>=10.2,<13.0':
  PIL.GifImagePlugin: ImageMath ImageOps
'>=10.3':
  PIL: report
  PIL.DdsImagePlugin: item1 item2 item3
  PIL.FitsImagePlugin: FitsGzipDecoder
  PIL.GdImageFile: StrOrBytesPath
  PIL.ImImagePlugin: j
  PIL.Image: ImageFile TYPE_CHECKING
  PIL.ImageCms: Flags SupportsRead
  PIL.ImageDraw: Coords
  PIL.ImageFont: StrOrBytesPath
  PIL.ImageMath: lambda_eval unsafe_eval
  PIL.ImageOps: SupportsGetMesh
  PIL.ImageQt: version
  PIL.ImageTransform: PerspectiveTransform
  PIL.Jpeg2KImagePlugin: ImagePalette
  PIL.MpegImagePlugin: SupportsRead
  PIL.PdfParser: TYPE_CHECKING
  PIL.PsdImagePlugin: si32
  PIL.TiffImagePlugin: OSUBFILETYPE TYPE_CHECKING
'>=10.3,<12.0':
  PIL.Image: TypeGuard
  PIL.ImageMath: deprecate
'>=10.4':
  PIL.GifImagePlugin: TYPE_CHECKING
  PIL.Image: StrOrBytesPath SupportsArrayInterface SupportsGetData WARN_POSSIBLE_FORMATS
  PIL.ImageDraw: ImageDraw2 TYPE_CHECKING
  PIL.ImageDraw2: StrOrBytesPath
  PIL.ImageFile: StubHandler
  PIL.ImageFilter: NumpyArray TYPE_CHECKING
  PIL.ImageFont: Font ImageFile ImagingFont TYPE_CHECKING load_default_imagefont
  PIL.ImagePalette: Image TYPE_CHECKING
  PIL.ImageStat: Image
  PIL.PSDraw: TYPE_CHECKING
  PIL.PngImagePlugin: TYPE_CHECKING
  PIL.SpiderImagePlugin: TYPE_CHECKING
'>=10.4,<11.0':
  PIL.PyAccess: Image
'>=10.4,<12.0':
  PIL.ImageMode: deprecate
  PIL.TiffImagePlugin: deprecate
'>=11.0':
  PIL.GifImagePlugin: Buffer
  PIL.IcoImagePlugin: IconHeader
  PIL.Image: CapsuleType ImagePointTransform NumpyArray
  PIL.ImageDraw2: Coords
  PIL.ImageFile: StrOrBytesPath TYPE_CHECKING
  PIL.ImageFont: Axis
  PIL.ImageQt: ImageFile QByteArray TYPE_CHECKING
  PIL.ImageTk: CapsuleType ImageFile TYPE_CHECKING
  PIL.JpegImagePlugin: MpoImageFile TYPE_CHECKING
  PIL.TiffImagePlugin: Buffer IntegralLike StrOrBytesPath is_path
  PIL.WalImageFile: StrOrBytesPath
'>=11.0,<12.0':
  PIL.CurImagePlugin: ImageFile
  PIL.IcnsImagePlugin: deprecate
  PIL.features: deprecate
'>=11.2':
  PIL: AvifImagePlugin
  PIL.BmpImagePlugin: USE_RAW_ALPHA
  PIL.DcxImagePlugin: DeferredError
  PIL.FliImagePlugin: DeferredError
  PIL.GifImagePlugin: DeferredError
  PIL.ImImagePlugin: DeferredError
  PIL.Image: SupportsArrowArrayInterface fromarrow
  PIL.ImageFile: DeferredError ExifTags logger
  PIL.ImageGrab: ImageWin TYPE_CHECKING
  PIL.MpoImagePlugin: DeferredError
  PIL.PngImagePlugin: DeferredError
  PIL.PsdImagePlugin: DeferredError
  PIL.SpiderImagePlugin: DeferredError
  PIL.TiffImagePlugin: DeferredError
'>=11.3':
  PIL: _avif
  PIL.QoiImagePlugin: QoiEncoder o32
  PIL.XpmImagePlugin: XpmDecoder
'>=12.0':
  PIL: ImageText
  PIL.GimpGradientFile: TYPE_CHECKING
  PIL.GimpPaletteFile: TYPE_CHECKING
  PIL.ImageDraw: ImageText
  PIL.ImageMath: TYPE_CHECKING
  PIL.ImageSequence: TYPE_CHECKING
  PIL.Jpeg2KImagePlugin: TYPE_CHECKING
  PIL.PcfFontFile: TYPE_CHECKING
  PIL.WebPImagePlugin: TYPE_CHECKING
'>=12.1':
  PIL.SpiderImagePlugin: transposed_im
'>=12.2':
  PIL.FontFile: ImageFont
  PIL.TgaImagePlugin: i32
'>=12.2,<12.3':
  PIL.ImageText: Font
'>=12.3':
  PIL.AvifImagePlugin: ImageSequence
  PIL.CurImagePlugin: ImageOps
  PIL.GdImageFile: Image
  PIL.Image: DecoderInput
  PIL.ImageFont: BaseImageFont
  PIL.PdfParser: ImageFile
'>=13.0':
  PIL.BdfFontFile: TYPE_CHECKING
  PIL.BlpImagePlugin: TYPE_CHECKING
  PIL.BmpImagePlugin: TYPE_CHECKING
  PIL.BufrStubImagePlugin: TYPE_CHECKING
  PIL.ContainerIO: TYPE_CHECKING
  PIL.DdsImagePlugin: TYPE_CHECKING
  PIL.EpsImagePlugin: TYPE_CHECKING
  PIL.FontFile: TYPE_CHECKING
  PIL.GdImageFile: TYPE_CHECKING
  PIL.GribStubImagePlugin: TYPE_CHECKING
  PIL.Hdf5StubImagePlugin: TYPE_CHECKING
  PIL.IcnsImagePlugin: TYPE_CHECKING
  PIL.IcoImagePlugin: TYPE_CHECKING
  PIL.ImImagePlugin: TYPE_CHECKING deprecate
  PIL.ImageCms: TYPE_CHECKING
  PIL.ImageDraw2: TYPE_CHECKING
  PIL.ImageOps: TYPE_CHECKING
  PIL.ImageShow: TYPE_CHECKING
  PIL.ImageText: TYPE_CHECKING
  PIL.ImageTransform: TYPE_CHECKING
  PIL.MpegImagePlugin: TYPE_CHECKING
  PIL.MpoImagePlugin: TYPE_CHECKING
  PIL.MspImagePlugin: TYPE_CHECKING
  PIL.PaletteFile: TYPE_CHECKING
  PIL.PalmImagePlugin: TYPE_CHECKING
  PIL.PcxImagePlugin: TYPE_CHECKING
  PIL.PdfImagePlugin: TYPE_CHECKING
  PIL.PpmImagePlugin: TYPE_CHECKING
  PIL.PsdImagePlugin: TYPE_CHECKING
  PIL.SgiImagePlugin: TYPE_CHECKING
  PIL.TgaImagePlugin: TYPE_CHECKING
  PIL.TiffTags: TYPE_CHECKING
  PIL.WalImageFile: TYPE_CHECKING
  PIL.WebPImagePlugin: i16 i32
  PIL.WmfImagePlugin: TYPE_CHECKING
  PIL.XbmImagePlugin: TYPE_CHECKING
  PIL.features: TYPE_CHECKING
'>=6.1':
  PIL.ImageMorph: MIRROR_MATRIX ROTATION_MATRIX
  PIL.ImageSequence: all_frames
  PIL.TiffImagePlugin: JPEGQUALITY REFERENCEBLACKWHITE TRANSFERFUNCTION
  PIL.features: pilinfo
'>=7.0':
  PIL: UnidentifiedImageError
  PIL.GdImageFile: UnidentifiedImageError
  PIL.Image: UnidentifiedImageError
'>=7.1':
  PIL.ImageChops: hard_light overlay soft_light
  PIL.PngImagePlugin: ImageChops ImageSequence o8
'>=7.1,<9.1':
  PIL.PngImagePlugin: APNG_BLEND_OP_OVER APNG_BLEND_OP_SOURCE APNG_DISPOSE_OP_BACKGROUND APNG_DISPOSE_OP_NONE APNG_DISPOSE_OP_PREVIOUS
'>=7.2':
  PIL.IcnsImagePlugin: features
  PIL.Image: ElementTree
  PIL.TiffImagePlugin: logger
  PIL.features: version version_codec version_feature version_module
'>=7.2,<12.0':
  PIL.ImageFile: raise_oserror
'>=7.2,<9.2':
  PIL.PyAccess: deferred_error
'>=8.0':
  PIL.TiffTags: IFD
'>=8.1':
  PIL.DdsImagePlugin: DXGI_FORMAT_R8G8B8A8_TYPELESS DXGI_FORMAT_R8G8B8A8_UNORM DXGI_FORMAT_R8G8B8A8_UNORM_SRGB
  PIL.TiffImagePlugin: SUBIFD
'>=8.2':
  PIL.ImageShow: GmDisplayViewer IPythonViewer
'>=8.3':
  PIL.DdsImagePlugin: DXGI_FORMAT_BC5_SNORM DXGI_FORMAT_BC5_TYPELESS DXGI_FORMAT_BC5_UNORM o32
  PIL.IcnsImagePlugin: MAGIC
  PIL.IcoImagePlugin: o32
  PIL.ImageOps: contain
  PIL.TiffTags: TAGS_V2_GROUPS
'>=8.3,!=9.2.*,!=9.3.*,!=9.4.*,!=9.5.*,!=10.0.*,!=10.1.*,!=10.2.*,!=10.3.*':
  PIL.ImageDraw: ImageFont
'>=8.3,<8.4':
  PIL.ImageOps: ImageDraw
'>=8.4':
  PIL.Jpeg2KImagePlugin: BoxReader
  PIL.PsdImagePlugin: si16
  PIL.TiffImagePlugin: ImageOps STRIP_SIZE YCBCRSUBSAMPLING
  PIL.WalImageFile: ImageFile WalImageFile
'>=9.0':
  PIL.ImageShow: XDGViewer
  PIL.TiffImagePlugin: TILEBYTECOUNTS TILELENGTH TILEWIDTH
'>=9.1':
  PIL: FitsImagePlugin
  PIL.BlpImagePlugin: AlphaEncoding BLPEncoder Encoding Format
  PIL.BmpImagePlugin: BmpRleDecoder
  PIL.FtexImagePlugin: Format
  PIL.GifImagePlugin: LOADING_STRATEGY LoadingStrategy
  PIL.IcoImagePlugin: o16 o8
  PIL.Image: Dither Palette Quantize Resampling Transform Transpose enum o32be o32le
  PIL.ImageCms: Direction Intent
  PIL.ImageFile: PyCodec PyEncoder
  PIL.ImageFont: Layout
  PIL.PngImagePlugin: Blend Disposal
  PIL.PpmImagePlugin: PpmDecoder i16 o32 o8
  PIL.TiffImagePlugin: i16 i32
  PIL.TiffTags: LONG8
'>=9.1,<10.0':
  PIL.FitsStubImagePlugin: FitsImagePlugin
'>=9.2':
  PIL: _deprecate
  PIL.Image: DeferredError is_path
  PIL.ImageCms: DeferredError
  PIL.ImageFile: is_path
  PIL.ImageFont: is_path
  PIL.ImageQt: is_path
  PIL.PpmImagePlugin: PpmPlainDecoder
'>=9.2,!=10.0.*,!=10.1.*,!=10.2.*,!=10.3.*':
  PIL.Image: deprecate
'>=9.2,!=10.0.*,!=10.1.*,!=10.2.*,!=10.3.*,!=10.4.*,!=11.0.*,!=11.1.*,!=11.2.*,!=11.3.*,!=12.0.*,!=12.1.*,!=12.2.*,!=12.3.*':
  PIL.ImageQt: deprecate
'>=9.2,!=10.0.*,!=10.1.*,!=10.2.*,!=10.3.*,!=10.4.*,!=11.0.*,!=11.1.*,!=11.2.*,<13.0':
  PIL.PngImagePlugin: deprecate
'>=9.2,!=10.0.*,!=10.1.*,!=10.2.*,!=10.3.*,!=10.4.*,!=12.0.*,!=12.1.*,!=12.2.*,!=12.3.*':
  PIL.JpegImagePlugin: deprecate
'>=9.2,!=10.0.*,!=10.1.*,!=10.2.*,!=10.3.*,<12.0':
  PIL.ImageDraw: deprecate
'>=9.2,!=10.0.*,!=10.1.*,!=10.2.*,<13.0':
  PIL.ImageCms: deprecate
'>=9.2,<10.0':
  PIL.BlpImagePlugin: deprecate
  PIL.FitsStubImagePlugin: deprecate
  PIL.FtexImagePlugin: deprecate
  PIL.ImageDraw2: deprecate
  PIL.ImageFont: deprecate
  PIL.ImagePalette: deprecate
  PIL.ImageShow: deprecate
  PIL.ImageTk: deprecate
'>=9.2,<10.4':
  PIL.ImageFont: is_directory
'>=9.2,<11.0':
  PIL.PyAccess: DeferredError
'>=9.3':
  PIL.DdsImagePlugin: DXGI_FORMAT_BC6H_SF16 DXGI_FORMAT_BC6H_UF16
  PIL.ExifTags: Base GPS
  PIL.ImageOps: ImagePalette
  PIL.MpoImagePlugin: ImageSequence TiffImagePlugin o32le
  PIL.PdfImagePlugin: features
  PIL.TiffImagePlugin: MAX_SAMPLESPERPIXEL
'>=9.4':
  PIL.ExifTags: IFD Interop LightSource
  PIL.Image: ExifTags item module
  PIL.JpegImagePlugin: o16
'>=9.4,<10.3':
  PIL.MpoImagePlugin: ExifTags
'>=9.5':
  PIL: QoiImagePlugin
  PIL.ImageFont: DeferredError
'>=9.5,!=10.3.*,!=10.4.*,!=11.0.*,!=11.1.*,!=11.2.*':
  PIL.QoiImagePlugin: o8
'>=9.5,<11.0':
  PIL.EpsImagePlugin: deprecate
