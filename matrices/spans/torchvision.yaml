# Written by `envsmith matrix spans`, from the source of torchvision 0.3 0.4 0.5 0.6 0.7 0.8 0.9 0.10 0.11 0.12 0.13 0.14 0.15 0.16 0.17 0.18 0.19 0.20 0.21 0.22 0.23 0.24 0.25 0.26 0.27 0.28 0.29
<0.11:
  torchvision.models: utils
<0.12:
  torchvision.transforms: RandomSizedCrop Scale
<0.14:
  torchvision.models.segmentation: segmentation
<0.29:
  torchvision: _C
<0.9:
  torchvision.utils: irange
'>=0.10':
  torchvision.datasets: Kitti kitti
  torchvision.io: ImageReadMode
  torchvision.models.detection: ssd ssdlite
  torchvision.utils: draw_segmentation_masks
'>=0.10,<0.11':
  torchvision.datasets: _utils
'>=0.11':
  torchvision: _internally_replaced_utils
  torchvision.datasets: INaturalist Kinetics LFWPairs LFWPeople inaturalist lfw
  torchvision.models: EfficientNet RegNet efficientnet efficientnet_b0 efficientnet_b1 efficientnet_b2 efficientnet_b3 efficientnet_b4
    efficientnet_b5 efficientnet_b6 efficientnet_b7 feature_extraction regnet regnet_x_16gf regnet_x_1_6gf regnet_x_32gf regnet_x_3_2gf
    regnet_x_400mf regnet_x_800mf regnet_x_8gf regnet_y_16gf regnet_y_1_6gf regnet_y_32gf regnet_y_3_2gf regnet_y_400mf regnet_y_800mf
    regnet_y_8gf
  torchvision.ops: StochasticDepth masks_to_boxes stochastic_depth
  torchvision.transforms: RandAugment TrivialAugmentWide
'>=0.11,<0.26':
  torchvision.extension: lib_path
'>=0.12':
  torchvision.datasets: CLEVRClassification Country211 DTD EuroSAT FER2013 FGVCAircraft Flowers102 FlyingChairs FlyingThings3D
    Food101 GTSRB HD1K KittiFlow OxfordIIITPet PCAM RenderedSST2 SUN397 Sintel StanfordCars _optical_flow clevr country211
    dtd eurosat fer2013 fgvc_aircraft flowers102 food101 gtsrb oxford_iiit_pet pcam rendered_sst2 stanford_cars sun397
  torchvision.models: ConvNeXt VisionTransformer convnext convnext_base convnext_large convnext_small convnext_tiny optical_flow
    regnet_y_128gf vision_transformer vit_b_16 vit_b_32 vit_l_16 vit_l_32
  torchvision.models.detection: fcos
  torchvision.ops: FrozenBatchNorm2d SqueezeExcitation generalized_box_iou_loss giou_loss
  torchvision.utils: draw_keypoints flow_to_image
'>=0.12,<0.26':
  torchvision.io: _load_gpu_decoder
'>=0.13':
  torchvision: _utils
  torchvision.models: AlexNet_Weights ConvNeXt_Base_Weights ConvNeXt_Large_Weights ConvNeXt_Small_Weights ConvNeXt_Tiny_Weights
    DenseNet121_Weights DenseNet161_Weights DenseNet169_Weights DenseNet201_Weights EfficientNet_B0_Weights EfficientNet_B1_Weights
    EfficientNet_B2_Weights EfficientNet_B3_Weights EfficientNet_B4_Weights EfficientNet_B5_Weights EfficientNet_B6_Weights
    EfficientNet_B7_Weights EfficientNet_V2_L_Weights EfficientNet_V2_M_Weights EfficientNet_V2_S_Weights GoogLeNet_Weights
    Inception_V3_Weights MNASNet0_5_Weights MNASNet0_75_Weights MNASNet1_0_Weights MNASNet1_3_Weights MobileNet_V2_Weights
    MobileNet_V3_Large_Weights MobileNet_V3_Small_Weights RegNet_X_16GF_Weights RegNet_X_1_6GF_Weights RegNet_X_32GF_Weights
    RegNet_X_3_2GF_Weights RegNet_X_400MF_Weights RegNet_X_800MF_Weights RegNet_X_8GF_Weights RegNet_Y_128GF_Weights RegNet_Y_16GF_Weights
    RegNet_Y_1_6GF_Weights RegNet_Y_32GF_Weights RegNet_Y_3_2GF_Weights RegNet_Y_400MF_Weights RegNet_Y_800MF_Weights RegNet_Y_8GF_Weights
    ResNeXt101_32X8D_Weights ResNeXt101_64X4D_Weights ResNeXt50_32X4D_Weights ResNet101_Weights ResNet152_Weights ResNet18_Weights
    ResNet34_Weights ResNet50_Weights ShuffleNet_V2_X0_5_Weights ShuffleNet_V2_X1_0_Weights ShuffleNet_V2_X1_5_Weights ShuffleNet_V2_X2_0_Weights
    SqueezeNet1_0_Weights SqueezeNet1_1_Weights SwinTransformer Swin_B_Weights Swin_S_Weights Swin_T_Weights VGG11_BN_Weights
    VGG11_Weights VGG13_BN_Weights VGG13_Weights VGG16_BN_Weights VGG16_Weights VGG19_BN_Weights VGG19_Weights ViT_B_16_Weights
    ViT_B_32_Weights ViT_H_14_Weights ViT_L_16_Weights ViT_L_32_Weights Wide_ResNet101_2_Weights Wide_ResNet50_2_Weights _api
    _meta efficientnet_v2_l efficientnet_v2_m efficientnet_v2_s get_weight resnext101_64x4d swin_b swin_s swin_t swin_transformer
    vit_h_14
  torchvision.ops: Conv2dNormActivation Conv3dNormActivation DropBlock2d DropBlock3d MLP Permute ciou_loss complete_box_iou
    complete_box_iou_loss diou_loss distance_box_iou distance_box_iou_loss drop_block drop_block2d drop_block3d
  torchvision.transforms: AugMix _presets
'>=0.13,<0.15':
  torchvision.transforms: _pil_constants
'>=0.13,<0.26':
  torchvision.io: video_reader
'>=0.14':
  torchvision.datasets: CREStereo CarlaStereo ETH3DStereo FallingThingsStereo InStereo2k Kitti2012Stereo Kitti2015Stereo Middlebury2014Stereo
    SceneFlowStereo SintelStereo _stereo_matching
  torchvision.models: MaxVit MaxVit_T_Weights Swin_V2_B_Weights Swin_V2_S_Weights Swin_V2_T_Weights get_model get_model_builder
    get_model_weights list_models maxvit maxvit_t swin_v2_b swin_v2_s swin_v2_t
  torchvision.models.video: mvit s3d
  torchvision.transforms: ElasticTransform
'>=0.14,<0.26':
  torchvision.extension: env_path path path_arr
'>=0.15':
  torchvision: disable_beta_transforms_warning
  torchvision.datasets: MovingMNIST moving_mnist
  torchvision.models: Weights WeightsEnum
  torchvision.models.video: swin_transformer
  torchvision.transforms: _functional_pil _functional_tensor v2
'>=0.15,<0.16':
  torchvision: datapoints
  torchvision.transforms.v2: utils
'>=0.16':
  torchvision: _meta_registrations tv_tensors
'>=0.17':
  torchvision.datasets: Imagenette imagenette
'>=0.19':
  torchvision.io: decode_gif
'>=0.20':
  torchvision.io: decode_webp
'>=0.21':
  torchvision.io: decode_avif decode_heic
'>=0.22,!=0.26.*,!=0.27.*':
  torchvision.io: _video_deprecation_warning
'>=0.22,<0.23':
  torchvision: prototype
'>=0.23':
  torchvision.tv_tensors: KeyPoints _keypoints is_rotated_bounding_format
'>=0.27':
  torchvision: _autograd_registrations
'>=0.29':
  torchvision: _C_stable image_stable
'>=0.4':
  torchvision: extension get_video_backend io set_video_backend
  torchvision.datasets: HMDB51 QMNIST UCF101 USPS hmdb51 kinetics samplers ucf101 usps video_utils
  torchvision.models: MNASNet mnasnet mnasnet0_5 mnasnet0_75 mnasnet1_0 mnasnet1_3 video wide_resnet101_2 wide_resnet50_2
  torchvision.transforms: RandomErasing _functional_video _transforms_video
'>=0.4,!=0.26.*,!=0.27.*':
  torchvision.io: video
'>=0.4,<0.14':
  torchvision.datasets: Kinetics400
'>=0.4,<0.26':
  torchvision.io: read_video read_video_timestamps write_video
'>=0.4,<0.5':
  torchvision: _C_tests
'>=0.5':
  torchvision.models: GoogLeNetOutputs InceptionOutputs quantization
  torchvision.ops: DeformConv2d PSRoIAlign PSRoIPool _register_onnx_ops deform_conv deform_conv2d ps_roi_align ps_roi_pool
'>=0.5,<0.17':
  torchvision.transforms: functional_tensor
'>=0.5,<0.9':
  torchvision.ops: new_empty_tensor
'>=0.6':
  torchvision.io: Timebase VideoMetaData
'>=0.7':
  torchvision.transforms: ConvertImageDtype PILToTensor
'>=0.7,<0.17':
  torchvision.transforms: functional_pil
'>=0.8':
  torchvision.datasets: Places365 places365
  torchvision.io: VideoReader decode_image encode_jpeg encode_png image read_image write_jpeg write_png
  torchvision.models.detection: anchor_utils retinanet
  torchvision.ops: _box_convert batched_nms box_area box_convert clip_boxes_to_image focal_loss generalized_box_iou remove_small_boxes
    sigmoid_focal_loss
  torchvision.transforms: GaussianBlur
'>=0.8,<0.26':
  torchvision: message
'>=0.8,<0.29':
  torchvision: image
'>=0.9':
  torchvision.datasets: WIDERFace widerface
  torchvision.io: decode_jpeg decode_png read_file write_file
  torchvision.models: MobileNetV3 mobilenet_v3_large mobilenet_v3_small mobilenetv2 mobilenetv3 mv2_all mv3_all
  torchvision.models.quantization: mobilenetv2 mobilenetv3
  torchvision.models.segmentation: lraspp
  torchvision.transforms: AutoAugment AutoAugmentPolicy InterpolationMode RandomAdjustSharpness RandomAutocontrast RandomEqualize
    RandomInvert RandomPosterize RandomSolarize autoaugment
  torchvision.utils: draw_bounding_boxes
'>=0.9,<0.10':
  torchvision.transforms: F
