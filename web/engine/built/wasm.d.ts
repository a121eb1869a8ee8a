/** The module, deflated and then written in base64. */
declare const packed: string;
export default packed;
