# Written by `envsmith matrix check --write`. requirement: the releases whose wheels declare it
tensorflow:
  absl-py>=0.1.6: 1.5.0..1.13.2
  absl-py>=0.4.0: 2.7.0..2.8.4
  absl-py>=0.7.0: 1.14.0..2.3.4
  absl-py>=1.0.0: 2.9.0..2.10.1 2.18.1..2.22.0
  absl-py~=0.10: 2.4.0..2.6.5
  astor>=0.6.0: 1.6.0..2.1.4
  astunparse==1.6.3: 2.2.0..2.3.4
  astunparse>=1.6.0: 2.7.0..2.10.1 2.18.1..2.22.0
  astunparse~=1.6.3: 2.4.0..2.6.5
  clang~=5.0: 2.6.0..2.6.5
  enum34>=1.1.6: 1.4.0
  flatbuffers<2,>=1.12: 2.9.0..2.9.3
  flatbuffers<3.0,>=1.12: 2.7.0..2.7.4
  flatbuffers>=1.12: 2.8.0..2.8.4
  flatbuffers>=2.0: 2.10.0..2.10.1
  flatbuffers>=24.3.25: 2.18.1..2.20.0
  flatbuffers>=25.9.23: 2.21.0..2.22.0
  flatbuffers~=1.12.0: 2.4.0..2.6.5
  gast!=0.5.0,!=0.5.1,!=0.5.2,>=0.2.1: 2.18.1..2.22.0
  gast<0.5.0,>=0.2.1: 2.7.0..2.7.4
  gast<=0.4.0,>=0.2.1: 2.9.0..2.10.1
  gast==0.2.2: 1.15.0..2.1.4
  gast==0.3.3: 2.2.0..2.4.4
  gast==0.4.0: 2.5.0..2.6.5
  gast>=0.2.0: 1.6.0..1.14.0
  gast>=0.2.1: 2.8.0..2.8.4
  google-pasta>=0.1.1: 2.7.0..2.10.1 2.18.1..2.22.0
  google-pasta>=0.1.6: 1.14.0..2.1.4
  google-pasta>=0.1.8: 2.2.0..2.3.4
  google-pasta~=0.2: 2.4.0..2.6.5
  grpcio<2.0,>=1.24.3: 2.7.0..2.10.1 2.18.1..2.22.0
  grpcio<2.0,>=1.37.0: 2.6.0..2.6.5
  grpcio>=1.8.6: 1.6.0..2.3.4
  grpcio~=1.32.0: 2.4.0..2.4.4
  grpcio~=1.34.0: 2.5.0..2.5.3
  h5py<2.11.0,>=2.10.0: 2.2.0..2.3.4
  h5py<3.15.0,>=3.11.0: 2.21.0
  h5py<3.15.0,>=3.11.0; python_version <= "3.13": 2.22.0
  h5py<=2.10.0: 1.15.5 2.0.4 2.1.3..2.1.4
  h5py>=2.9.0: 2.7.0..2.10.1
  h5py>=3.11.0: 2.18.1..2.20.0
  h5py~=2.10.0: 2.4.0..2.4.4
  h5py~=3.1.0: 2.5.0..2.6.5
  h5py~=3.15.1; python_version >= "3.14": 2.22.0
  keras-applications>=1.0.5: 1.11.0
  keras-applications>=1.0.6: 1.12.0..1.14.0
  keras-applications>=1.0.8: 1.15.0..2.1.4
  keras-nightly~=2.5.0.dev: 2.5.0..2.5.3
  keras-preprocessing<1.2,>=1.1.1: 2.3.0..2.3.4
  keras-preprocessing==1.1.0: 2.1.1..2.1.4
  keras-preprocessing>=1.0.3: 1.11.0
  keras-preprocessing>=1.0.5: 1.12.0..2.0.4
  keras-preprocessing>=1.1.0: 2.1.0 2.2.0..2.2.3
  keras-preprocessing>=1.1.1: 2.7.0..2.10.1
  keras-preprocessing~=1.1.2: 2.4.0..2.6.5
  keras<2.10.0,>=2.9.0rc0: 2.9.0..2.9.3
  keras<2.11,>=2.10.0: 2.10.0..2.10.1
  keras<2.7,>=2.6.0: 2.6.2..2.6.5
  keras<2.8,>=2.7.0rc0: 2.7.0..2.7.4
  keras<2.9,>=2.8.0rc0: 2.8.0..2.8.4
  keras>=3.10.0: 2.20.0
  keras>=3.12.0: 2.21.0..2.22.0
  keras>=3.5.0: 2.18.1..2.19.1
  keras~=2.6: 2.6.0..2.6.1
  libclang>=13.0.0: 2.9.0..2.10.1 2.18.1..2.22.0
  libclang>=9.0.1: 2.7.0..2.8.4
  ml-dtypes<1.0.0,>=0.4.0: 2.18.1
  ml-dtypes<1.0.0,>=0.5.1: 2.19.0..2.22.0
  numpy<1.19.0,>=1.16.0: 1.15.4..1.15.5 2.0.3..2.0.4 2.1.2..2.1.4 2.2.1..2.3.4
  numpy<2.0,>=1.14.5: 1.14.0
  numpy<2.0,>=1.16.0: 1.13.2 1.15.0..1.15.3 2.0.0..2.0.2 2.1.0..2.1.1 2.2.0
  numpy<2.1.0,>=1.26.0: 2.18.1
  numpy<2.2.0,>=1.26.0: 2.19.0..2.19.1
  numpy<=1.14.5,>=1.13.3: 1.10.0
  numpy>=1.12.1: 1.4.0..1.5.1
  numpy>=1.13.3: 1.6.0..1.9.0 1.11.0..1.13.1
  numpy>=1.14.5: 2.7.0..2.7.4
  numpy>=1.20: 2.8.0..2.10.1
  numpy>=1.26.0: 2.20.0..2.22.0
  numpy~=1.19.2: 2.4.0..2.6.5
  opt-einsum>=2.3.2: 1.15.0..2.3.4 2.7.0..2.10.1 2.18.1..2.22.0
  opt-einsum~=3.3.0: 2.4.0..2.6.5
  protobuf!=4.21.0,!=4.21.1,!=4.21.2,!=4.21.3,!=4.21.4,!=4.21.5,<6.0.0dev,>=3.20.3: 2.18.1..2.19.1
  protobuf<3.20,>=3.9.2: 2.6.5 2.7.3..2.7.4 2.8.2..2.8.4 2.9.1..2.10.1
  protobuf<8.0.0,>=6.31.1: 2.21.0..2.22.0
  protobuf>=3.3.0: 1.4.0
  protobuf>=3.4.0: 1.5.0..1.9.0
  protobuf>=3.6.0: 1.10.0..1.11.0
  protobuf>=3.6.1: 1.12.0..2.0.4
  protobuf>=3.8.0: 2.1.0..2.2.3
  protobuf>=3.9.2: 2.3.0..2.6.4 2.7.0..2.7.2 2.8.0..2.8.1 2.9.0
  protobuf>=5.28.0: 2.20.0
  requests<3,>=2.21.0: 2.18.1..2.22.0
  scipy==1.4.1: 2.1.0..2.1.1 2.2.0 2.3.0
  setuptools<=39.1.0: 1.9.0..1.11.0
  six>=1.10.0: 1.4.0..2.0.4
  six>=1.12.0: 2.1.0..2.3.4 2.7.0..2.10.1 2.18.1..2.22.0
  six~=1.15.0: 2.4.0..2.6.5
  tensorboard<1.10.0,>=1.9.0: 1.9.0
  tensorboard<1.11.0,>=1.10.0: 1.10.0
  tensorboard<1.12.0,>=1.11.0: 1.11.0
  tensorboard<1.13.0,>=1.12.0: 1.12.0..1.12.3
  tensorboard<1.14.0,>=1.13.0: 1.13.1..1.13.2
  tensorboard<1.15.0,>=1.14.0: 1.14.0
  tensorboard<1.16.0,>=1.15.0: 1.15.0..1.15.5
  tensorboard<1.7.0,>=1.6.0: 1.6.0
  tensorboard<1.8.0,>=1.7.0: 1.7.0..1.7.1
  tensorboard<1.9.0,>=1.8.0: 1.8.0
  tensorboard<2.1.0,>=2.0.0: 2.0.0..2.0.4
  tensorboard<2.10,>=2.9: 2.9.0..2.9.3
  tensorboard<2.11,>=2.10: 2.10.0..2.10.1
  tensorboard<2.19,>=2.18: 2.18.1
  tensorboard<2.2.0,>=2.1.0: 2.1.0..2.1.4
  tensorboard<2.3.0,>=2.2.0: 2.2.0..2.2.3
  tensorboard<2.7,>=2.6.0: 2.6.2..2.6.5
  tensorboard<2.9,>=2.8: 2.8.0..2.8.4
  tensorboard<3,>=2.3.0: 2.3.0..2.3.4
  tensorboard~=2.19.0: 2.19.0..2.19.1
  tensorboard~=2.20.0: 2.20.0
  tensorboard~=2.4: 2.4.0..2.4.4
  tensorboard~=2.5: 2.5.0..2.5.3
  tensorboard~=2.6: 2.6.0..2.6.1 2.7.0..2.7.4
  tensorflow-estimator<1.14.0rc0,>=1.13.0: 1.13.1..1.13.2
  tensorflow-estimator<1.15.0rc0,>=1.14.0rc0: 1.14.0
  tensorflow-estimator<2.1.0,>=2.0.0: 2.0.0..2.0.4
  tensorflow-estimator<2.10.0,>=2.9.0rc0: 2.9.0..2.9.3
  tensorflow-estimator<2.11,>=2.10.0: 2.10.0..2.10.1
  tensorflow-estimator<2.2.0,>=2.1.0rc0: 2.1.0..2.1.4
  tensorflow-estimator<2.3.0,>=2.2.0: 2.2.0..2.2.3
  tensorflow-estimator<2.4.0,>=2.3.0: 2.3.0..2.3.4
  tensorflow-estimator<2.5.0,>=2.4.0: 2.4.1..2.4.4
  tensorflow-estimator<2.5.0,>=2.4.0rc0: 2.4.0
  tensorflow-estimator<2.6.0,>=2.5.0: 2.5.1..2.5.3
  tensorflow-estimator<2.6.0,>=2.5.0rc0: 2.5.0
  tensorflow-estimator<2.7: 2.6.1
  tensorflow-estimator<2.7,>=2.6.0: 2.6.2..2.6.5
  tensorflow-estimator<2.8,~=2.7.0rc0: 2.7.0..2.7.4
  tensorflow-estimator<2.9,>=2.8: 2.8.1..2.8.4
  tensorflow-estimator==1.15.1: 1.15.0..1.15.5
  tensorflow-estimator~=2.6: 2.6.0
  tensorflow-intel==2.11.0: 2.11.0
  tensorflow-intel==2.11.1: 2.11.1
  tensorflow-intel==2.12.0: 2.12.0
  tensorflow-intel==2.12.1: 2.12.1
  tensorflow-intel==2.13.0: 2.13.0
  tensorflow-intel==2.13.1: 2.13.1
  tensorflow-intel==2.14.0: 2.14.0
  tensorflow-intel==2.14.1: 2.14.1
  tensorflow-intel==2.15.0: 2.15.0
  tensorflow-intel==2.15.1: 2.15.1
  tensorflow-intel==2.16.1: 2.16.1
  tensorflow-intel==2.16.2: 2.16.2
  tensorflow-intel==2.17.0: 2.17.0
  tensorflow-intel==2.17.1: 2.17.1
  tensorflow-intel==2.18.0: 2.18.0
  tensorflow-io-gcs-filesystem>=0.21.0: 2.7.0..2.7.4
  tensorflow-io-gcs-filesystem>=0.23.1: 2.8.0..2.10.1
  tensorflow-io-gcs-filesystem>=0.23.1; python_version <= "3.11": 2.18.1..2.19.1
  tensorflow-tensorboard<0.5.0,>=0.4.0rc1: 1.4.0
  tensorflow-tensorboard<1.6.0,>=1.5.0: 1.5.0..1.5.1
  termcolor>=1.1.0: 1.6.0..2.3.4 2.7.0..2.10.1 2.18.1..2.22.0
  termcolor~=1.1.0: 2.4.0..2.6.5
  tf-estimator-nightly==2.8.0.dev2021122109: 2.8.0
  typing-extensions<3.11,>=3.7: 2.6.3..2.6.5
  typing-extensions>=3.6.6: 2.7.0..2.10.1 2.18.1..2.22.0
  typing-extensions~=3.7.4: 2.4.0..2.6.2
  wheel<1.0,>=0.32.0: 2.7.0..2.7.4
  wheel>=0.26: 1.4.0..2.3.4
  wheel~=0.35: 2.4.0..2.6.5
  wrapt>=1.11.0: 2.7.0..2.10.1 2.18.1..2.22.0
  wrapt>=1.11.1: 1.14.0..2.3.4
  wrapt~=1.12.1: 2.4.0..2.6.5
tensorflow-cpu:
  absl-py>=0.4.0: 2.7.0..2.8.4
  absl-py>=0.7.0: 2.1.0..2.3.4
  absl-py>=1.0.0: 2.9.0..2.9.3
  absl-py~=0.10: 2.4.0..2.6.5
  astor>=0.6.0: 2.1.0..2.1.4
  astunparse==1.6.3: 2.2.0..2.3.4
  astunparse>=1.6.0: 2.7.0..2.9.3
  astunparse~=1.6.3: 2.4.0..2.6.5
  clang~=5.0: 2.6.0..2.6.5
  flatbuffers<2,>=1.12: 2.9.0..2.9.3
  flatbuffers<3.0,>=1.12: 2.7.0..2.7.4
  flatbuffers>=1.12: 2.8.0..2.8.4
  flatbuffers~=1.12.0: 2.4.0..2.6.5
  gast<0.5.0,>=0.2.1: 2.7.0..2.7.4
  gast<=0.4.0,>=0.2.1: 2.9.0..2.9.3
  gast==0.2.2: 2.1.0..2.1.4
  gast==0.3.3: 2.2.0..2.4.4
  gast==0.4.0: 2.5.0..2.6.5
  gast>=0.2.1: 2.8.0..2.8.4
  google-pasta>=0.1.1: 2.7.0..2.9.3
  google-pasta>=0.1.6: 2.1.0..2.1.4
  google-pasta>=0.1.8: 2.2.0..2.3.4
  google-pasta~=0.2: 2.4.0..2.6.5
  grpcio<2.0,>=1.24.3: 2.7.0..2.9.3
  grpcio<2.0,>=1.37.0: 2.6.0..2.6.5
  grpcio>=1.8.6: 2.1.0..2.3.4
  grpcio~=1.32.0: 2.4.0..2.4.4
  grpcio~=1.34.0: 2.5.0..2.5.3
  h5py<2.11.0,>=2.10.0: 2.2.0..2.3.4
  h5py<=2.10.0: 2.1.3..2.1.4
  h5py>=2.9.0: 2.7.0..2.9.3
  h5py~=2.10.0: 2.4.0..2.4.4
  h5py~=3.1.0: 2.5.0..2.6.5
  keras-applications>=1.0.8: 2.1.0..2.1.4
  keras-nightly~=2.5.0.dev: 2.5.0..2.5.3
  keras-preprocessing<1.2,>=1.1.1: 2.3.0..2.3.4
  keras-preprocessing==1.1.0: 2.1.1..2.1.4
  keras-preprocessing>=1.1.0: 2.1.0 2.2.0..2.2.2
  keras-preprocessing>=1.1.1: 2.7.0..2.9.3
  keras-preprocessing~=1.1.2: 2.4.0..2.6.5
  keras<2.10.0,>=2.9.0rc0: 2.9.0..2.9.3
  keras<2.7,>=2.6.0: 2.6.2..2.6.5
  keras<2.8,>=2.7.0rc0: 2.7.0..2.7.4
  keras<2.9,>=2.8.0rc0: 2.8.0..2.8.4
  keras~=2.6: 2.6.0..2.6.1
  libclang>=13.0.0: 2.9.0..2.9.3
  libclang>=9.0.1: 2.7.0..2.8.4
  numpy<1.19.0,>=1.16.0: 2.1.2..2.1.4 2.2.1..2.3.4
  numpy<2.0,>=1.16.0: 2.1.0..2.1.1 2.2.0
  numpy>=1.14.5: 2.7.0..2.7.4
  numpy>=1.20: 2.8.0..2.9.3
  numpy~=1.19.2: 2.4.0..2.6.5
  opt-einsum>=2.3.2: 2.1.0..2.3.4 2.7.0..2.9.3
  opt-einsum~=3.3.0: 2.4.0..2.6.5
  protobuf<3.20,>=3.9.2: 2.6.5 2.7.3..2.7.4 2.8.2..2.8.4 2.9.1..2.9.3
  protobuf>=3.8.0: 2.1.0..2.2.2
  protobuf>=3.9.2: 2.3.0..2.6.4 2.7.0..2.7.2 2.8.0..2.8.1 2.9.0
  scipy==1.4.1: 2.1.0..2.1.1 2.2.0 2.3.0
  six>=1.12.0: 2.1.0..2.3.4 2.7.0..2.9.3
  six~=1.15.0: 2.4.0..2.6.5
  tensorboard<2.10,>=2.9: 2.9.0..2.9.3
  tensorboard<2.2.0,>=2.1.0: 2.1.0..2.1.4
  tensorboard<2.3.0,>=2.2.0: 2.2.0..2.2.2
  tensorboard<2.7,>=2.6.0: 2.6.2..2.6.5
  tensorboard<2.9,>=2.8: 2.8.0..2.8.4
  tensorboard<3,>=2.3.0: 2.3.0..2.3.4
  tensorboard~=2.4: 2.4.0..2.4.4
  tensorboard~=2.5: 2.5.0..2.5.3
  tensorboard~=2.6: 2.6.0..2.6.1 2.7.0..2.7.4
  tensorflow-estimator<2.10.0,>=2.9.0rc0: 2.9.0..2.9.3
  tensorflow-estimator<2.2.0,>=2.1.0rc0: 2.1.0..2.1.4
  tensorflow-estimator<2.3.0,>=2.2.0: 2.2.0..2.2.2
  tensorflow-estimator<2.4.0,>=2.3.0: 2.3.0..2.3.4
  tensorflow-estimator<2.5.0,>=2.4.0: 2.4.1..2.4.4
  tensorflow-estimator<2.5.0,>=2.4.0rc0: 2.4.0
  tensorflow-estimator<2.6.0,>=2.5.0: 2.5.1..2.5.3
  tensorflow-estimator<2.6.0,>=2.5.0rc0: 2.5.0
  tensorflow-estimator<2.7: 2.6.1
  tensorflow-estimator<2.7,>=2.6.0: 2.6.2..2.6.5
  tensorflow-estimator<2.8,~=2.7.0rc0: 2.7.0..2.7.4
  tensorflow-estimator<2.9,>=2.8: 2.8.1..2.8.4
  tensorflow-estimator~=2.6: 2.6.0
  tensorflow-io-gcs-filesystem>=0.21.0: 2.7.0..2.7.4
  tensorflow-io-gcs-filesystem>=0.23.1: 2.8.0..2.9.3
  termcolor>=1.1.0: 2.1.0..2.3.4 2.7.0..2.9.3
  termcolor~=1.1.0: 2.4.0..2.6.5
  tf-estimator-nightly==2.8.0.dev2021122109: 2.8.0
  typing-extensions<3.11,>=3.7: 2.6.3..2.6.5
  typing-extensions>=3.6.6: 2.7.0..2.9.3
  typing-extensions~=3.7.4: 2.4.0..2.6.2
  wheel<1.0,>=0.32.0: 2.7.0..2.7.4
  wheel>=0.26: 2.1.0..2.3.4
  wheel~=0.35: 2.4.0..2.6.5
  wrapt>=1.11.0: 2.7.0..2.9.3
  wrapt>=1.11.1: 2.1.0..2.3.4
  wrapt~=1.12.1: 2.4.0..2.6.5
tensorflow-directml:
  absl-py>=0.7.0: 1.15.5..1.15.8
  astor>=0.6.0: 1.15.5..1.15.8
  gast==0.2.2: 1.15.5..1.15.8
  google-pasta>=0.1.6: 1.15.5..1.15.8
  grpcio>=1.8.6: 1.15.5..1.15.8
  h5py<=2.10.0: 1.15.5..1.15.8
  keras-applications>=1.0.8: 1.15.5..1.15.8
  keras-preprocessing>=1.0.5: 1.15.5..1.15.8
  numpy<1.19.0,>=1.16.0: 1.15.5..1.15.8
  opt-einsum>=2.3.2: 1.15.5..1.15.8
  protobuf<4.0.0,>=3.6.1: 1.15.8
  protobuf>=3.6.1: 1.15.5..1.15.7
  six>=1.10.0: 1.15.5..1.15.8
  tensorboard<1.16.0,>=1.15.0: 1.15.5..1.15.8
  tensorflow-estimator==1.15.1: 1.15.5..1.15.8
  termcolor>=1.1.0: 1.15.5..1.15.8
  wheel>=0.26: 1.15.5..1.15.8
  wrapt>=1.11.1: 1.15.5..1.15.8
tensorflow-gpu:
  absl-py>=0.1.6: 1.5.0..1.13.2
  absl-py>=0.7.0: 1.14.0..2.0.4
  astor>=0.6.0: 1.6.0..2.0.4
  enum34>=1.1.6: 1.4.0
  gast==0.2.2: 1.15.0..2.0.4
  gast>=0.2.0: 1.6.0..1.14.0
  google-pasta>=0.1.6: 1.14.0..2.0.4
  grpcio>=1.8.6: 1.6.0..2.0.4
  h5py<=2.10.0: 1.15.5 2.0.4
  keras-applications>=1.0.5: 1.11.0
  keras-applications>=1.0.6: 1.12.0..1.14.0
  keras-applications>=1.0.8: 1.15.0..2.0.4
  keras-preprocessing>=1.0.3: 1.11.0
  keras-preprocessing>=1.0.5: 1.12.0..2.0.4
  numpy<1.19.0,>=1.16.0: 1.15.4..1.15.5 2.0.3..2.0.4
  numpy<2.0,>=1.14.5: 1.14.0
  numpy<2.0,>=1.16.0: 1.15.0..1.15.3 2.0.0..2.0.2
  numpy<2.0,>=1.16.0; python_version <= "3.6": 1.13.2
  numpy<=1.14.5,>=1.13.3: 1.10.0
  numpy>=1.12.1: 1.4.0..1.5.1
  numpy>=1.13.3: 1.6.0..1.9.0 1.11.0..1.13.1
  numpy>=1.13.3; python_version >= "3.7": 1.13.2
  opt-einsum>=2.3.2: 1.15.0..2.0.4
  protobuf>=3.3.0: 1.4.0
  protobuf>=3.4.0: 1.5.0..1.9.0
  protobuf>=3.6.0: 1.10.0..1.11.0
  protobuf>=3.6.1: 1.12.0..2.0.4
  setuptools<=39.1.0: 1.9.0..1.11.0
  six>=1.10.0: 1.4.0..2.0.4
  tensorboard<1.10.0,>=1.9.0: 1.9.0
  tensorboard<1.11.0,>=1.10.0: 1.10.0
  tensorboard<1.12.0,>=1.11.0: 1.11.0
  tensorboard<1.13.0,>=1.12.0: 1.12.0..1.12.3
  tensorboard<1.14.0,>=1.13.0: 1.13.1..1.13.2
  tensorboard<1.15.0,>=1.14.0: 1.14.0
  tensorboard<1.16.0,>=1.15.0: 1.15.0..1.15.5
  tensorboard<1.7.0,>=1.6.0: 1.6.0
  tensorboard<1.8.0,>=1.7.0: 1.7.0..1.7.1
  tensorboard<1.9.0,>=1.8.0: 1.8.0
  tensorboard<2.1.0,>=2.0.0: 2.0.0..2.0.4
  tensorflow-estimator<1.14.0rc0,>=1.13.0: 1.13.1..1.13.2
  tensorflow-estimator<1.15.0rc0,>=1.14.0rc0: 1.14.0
  tensorflow-estimator<2.1.0,>=2.0.0: 2.0.0..2.0.4
  tensorflow-estimator==1.15.1: 1.15.0..1.15.5
  tensorflow-tensorboard<0.5.0,>=0.4.0rc1: 1.4.0
  tensorflow-tensorboard<1.6.0,>=1.5.0: 1.5.0..1.5.1
  termcolor>=1.1.0: 1.6.0..2.0.4
  wheel>=0.26: 1.4.0..2.0.4
  wrapt>=1.11.1: 1.14.0..2.0.4
tensorflow-intel:
  absl-py>=1.0.0: 2.10.0..2.18.0
  astunparse>=1.6.0: 2.10.0..2.18.0
  flatbuffers>=2.0: 2.10.0..2.12.1
  flatbuffers>=23.1.21: 2.13.0..2.13.1
  flatbuffers>=23.5.26: 2.14.0..2.16.2
  flatbuffers>=24.3.25: 2.17.0..2.18.0
  gast!=0.5.0,!=0.5.1,!=0.5.2,>=0.2.1: 2.14.0..2.18.0
  gast<=0.4.0,>=0.2.1: 2.10.0..2.13.1
  google-pasta>=0.1.1: 2.10.0..2.18.0
  grpcio<2.0,>=1.24.3: 2.10.0..2.18.0
  h5py>=2.9.0: 2.10.0..2.15.1
  h5py>=3.10.0: 2.16.1..2.17.1
  h5py>=3.11.0: 2.18.0
  jax>=0.3.15: 2.12.0..2.12.1
  keras-preprocessing>=1.1.1: 2.10.0..2.10.1
  keras<2.11,>=2.10.0: 2.10.0..2.10.1
  keras<2.12,>=2.11.0: 2.11.0..2.11.1
  keras<2.13,>=2.12.0: 2.12.0..2.12.1
  keras<2.14,>=2.13.1: 2.13.0..2.13.1
  keras<2.15,>=2.14.0: 2.14.0..2.14.1
  keras<2.16,>=2.15.0: 2.15.0..2.15.1
  keras>=3.0.0: 2.16.1..2.16.2
  keras>=3.2.0: 2.17.0..2.17.1
  keras>=3.5.0: 2.18.0
  libclang>=13.0.0: 2.10.0..2.18.0
  ml-dtypes<0.5.0,>=0.3.1: 2.17.0..2.17.1
  ml-dtypes<0.5.0,>=0.4.0: 2.18.0
  ml-dtypes==0.2.0: 2.14.0..2.14.1
  ml-dtypes~=0.2.0: 2.15.0
  ml-dtypes~=0.3.1: 2.15.1..2.16.2
  numpy<1.24,>=1.22: 2.12.0
  numpy<2.0.0,>=1.23.5: 2.14.1..2.15.1
  numpy<2.0.0,>=1.23.5; python_version <= "3.11": 2.16.1..2.17.1
  numpy<2.0.0,>=1.26.0; python_version >= "3.12": 2.16.1..2.17.1
  numpy<2.1.0,>=1.26.0: 2.18.0
  numpy<=1.24.3,>=1.22: 2.12.1..2.13.1
  numpy>=1.20: 2.10.0..2.11.1
  numpy>=1.23.5: 2.14.0
  opt-einsum>=2.3.2: 2.10.0..2.18.0
  protobuf!=4.21.0,!=4.21.1,!=4.21.2,!=4.21.3,!=4.21.4,!=4.21.5,<5.0.0dev,>=3.20.3: 2.12.0..2.17.1
  protobuf!=4.21.0,!=4.21.1,!=4.21.2,!=4.21.3,!=4.21.4,!=4.21.5,<6.0.0dev,>=3.20.3: 2.18.0
  protobuf<3.20,>=3.9.2: 2.10.0..2.11.1
  requests<3,>=2.21.0: 2.16.1..2.18.0
  six>=1.12.0: 2.10.0..2.18.0
  tensorboard<2.11,>=2.10: 2.10.0..2.10.1
  tensorboard<2.12,>=2.11: 2.11.0..2.11.1
  tensorboard<2.13,>=2.12: 2.12.0..2.12.1
  tensorboard<2.14,>=2.13: 2.13.0..2.13.1
  tensorboard<2.15,>=2.14: 2.14.0..2.14.1
  tensorboard<2.16,>=2.15: 2.15.0..2.15.1
  tensorboard<2.17,>=2.16: 2.16.1..2.16.2
  tensorboard<2.18,>=2.17: 2.17.0..2.17.1
  tensorboard<2.19,>=2.18: 2.18.0
  tensorflow-estimator<2.11,>=2.10.0: 2.10.0..2.10.1
  tensorflow-estimator<2.12,>=2.11.0: 2.11.0..2.11.1
  tensorflow-estimator<2.13,>=2.12.0: 2.12.0..2.12.1
  tensorflow-estimator<2.14,>=2.13.0: 2.13.0..2.13.1
  tensorflow-estimator<2.15,>=2.14.0: 2.14.0..2.14.1
  tensorflow-estimator<2.16,>=2.15.0: 2.15.0..2.15.1
  tensorflow-io-gcs-filesystem>=0.23.1: 2.10.0..2.15.1
  tensorflow-io-gcs-filesystem>=0.23.1; python_version <= "3.11": 2.16.1..2.18.0
  termcolor>=1.1.0: 2.10.0..2.18.0
  typing-extensions<4.6.0,>=3.6.6: 2.12.1..2.13.1
  typing-extensions>=3.6.6: 2.10.0..2.12.0 2.14.0..2.18.0
  wrapt<1.15,>=1.11.0: 2.12.0..2.12.1 2.14.0..2.15.1
  wrapt>=1.11.0: 2.10.0..2.11.1 2.13.0..2.13.1 2.16.1..2.18.0
