# Written by `envsmith matrix spans`, from the source of protobuf 3.6 3.7 3.8 3.9 3.10 3.11 3.12 3.13 3.14 3.15 3.16 3.17 3.18 3.19 3.20 4.21 4.22 4.23 4.24 4.25 5.26 5.27 5.28 5.29 6.30 6.31 6.32 6.33 7.34 7.35 7.36 7.37
'!=3.14.*,!=3.15.*,!=3.16.*,!=3.17.*,!=3.18.*,!=3.19.*,!=3.20.*':
  google.protobuf.internal: testing_refleaks
'!=3.14.*,!=3.15.*,!=3.16.*,!=3.17.*,!=3.18.*,!=3.19.*,!=3.20.*,<4.22':
  google.protobuf.internal: import_test_package
'!=3.14.*,!=3.15.*,!=3.16.*,!=3.17.*,!=3.18.*,!=3.19.*,!=3.20.*,<6.30':
  google.protobuf.internal: _parameterized
<3.13:
  google.protobuf: unittest_no_arena_import_pb2 unittest_no_arena_pb2
<3.14:
  google.protobuf: any_test_pb2 map_proto2_unittest_pb2 map_unittest_pb2 unittest_arena_pb2 unittest_custom_options_pb2 unittest_import_pb2
    unittest_import_public_pb2 unittest_mset_pb2 unittest_mset_wire_format_pb2 unittest_no_generic_services_pb2 unittest_pb2
    unittest_proto3_arena_pb2
  google.protobuf.internal: any_test_pb2 descriptor_pool_test1_pb2 descriptor_pool_test2_pb2 factory_test1_pb2 factory_test2_pb2
    file_options_test_pb2 message_set_extensions_pb2 missing_enum_values_pb2 more_extensions_dynamic_pb2 more_extensions_pb2
    more_messages_pb2 no_package_pb2 packed_field_test_pb2
  google.protobuf.pyext: python_pb2
<4.21:
  google.protobuf.util: json_format_proto3_pb2
<6.30:
  google.protobuf: service
'>=3.20':
  google.protobuf.internal: builder
'>=3.8':
  google.protobuf.internal: extension_dict
'>=3.9,<4.21':
  google.protobuf.util: json_format_pb2
'>=4.21':
  google.protobuf: unknown_fields
'>=4.22':
  google.protobuf.internal: field_mask
'>=4.25':
  google.protobuf: testdata
'>=5.26':
  google.protobuf.internal: python_edition_defaults
'>=5.27':
  google.protobuf: runtime_version
'>=5.28':
  google.protobuf: proto proto_json
'>=5.29':
  google.protobuf: any duration timestamp
'>=6.30':
  google.protobuf: proto_text
'>=7.36':
  google.protobuf: json_enumvalue_options_pb2 json_options_pb2
  google.protobuf.internal: json_format_benchmark message_benchmark
'>=7.37':
  google.protobuf.internal: allocation_count
